#include "common/saved_game.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <luft/engine/search_options.hpp>
#include <luft/game_pgn.hpp>
#include <luft/pgn/reader.hpp>
#include <random>

#include "common/atomic_file.hpp"
#include "common/failure.hpp"

namespace luft::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view computer_name = "Luft level ";
constexpr std::array<std::string_view, 2> name_tags{"White", "Black"};
constexpr std::array<std::string_view, 2> type_tags{"WhiteType", "BlackType"};
constexpr std::string_view seed_tag = "LuftSeed";

template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{value}
                                                                  : std::nullopt;
}

std::string now_as(const char* format) {
  return fmt::format(fmt::runtime(format), fmt::localtime(std::time(nullptr)));
}

// The random part keeps two games apart that start in the same second.
fs::path new_file_name() {
  return games_folder() /
         fmt::format("{}-{:08x}.pgn", now_as("{:%Y-%m-%d-%H%M%S}"), std::random_device{}());
}

Seats seats_in(const PgnGame& record) {
  Seats seats{.computer = {false, false}};
  seats.seed = number_in<std::uint64_t>(record.tag(seed_tag).value_or("")).value_or(0);
  for (std::size_t side = 0; side < 2; ++side) {
    const std::string_view name = record.tag(name_tags[side]).value_or("");
    if (!name.starts_with(computer_name)) continue;
    const int level = number_in<int>(name.substr(computer_name.size())).value_or(0);
    if (level < min_level || level > max_level) continue;
    seats.computer[side] = true;
    seats.level = level;
  }
  return seats;
}

// Whether writing the game makes this tag afresh.
bool is_derived(const PgnTag& tag, const SavedGame& saved) {
  for (std::size_t side = 0; side < 2; ++side) {
    const bool names_side = tag.name() == name_tags[side] || tag.name() == type_tags[side];
    if (names_side && saved.seats.computer[side]) return true;
  }
  if (tag.name() == "Termination") return tag.value() == "normal" || tag.value() == "time forfeit";
  return tag.name() == "Result" || tag.name() == seed_tag;
}

PgnGame record_of(const SavedGame& saved) {
  PgnGame record = to_pgn_game(saved.game);
  for (const auto& [name, value] : saved.tags) {
    // A tag that the reader tolerated may be refused; such a file is not rewritten in place.
    if (!record.tag(name)) static_cast<void>(record.set_tag(name, value));
  }
  for (std::size_t side = 0; side < 2; ++side) {
    if (!saved.seats.computer[side]) continue;
    record.set_tag(name_tags[side], fmt::format("{}{}", computer_name, saved.seats.level)).value();
    record.set_tag(type_tags[side], "program").value();
    record.set_tag(seed_tag, std::to_string(saved.seats.seed)).value();
  }
  return record;
}

// Whether `rewritten` still says all that `original` says.
bool loses_nothing(const PgnGame& original, const PgnGame& rewritten) {
  const auto keeps = [&](const PgnTag& tag) {
    return tag.name() == "Result" || rewritten.tag(tag.name()) == tag.value();
  };
  const PgnNode* copy = &rewritten.root();
  for (const PgnNode* node = &original.root(); node != nullptr; node = node->next()) {
    const PgnComment& comment = node->comment();
    PgnComment rest = comment;
    if (comment.clock() == copy->comment().clock()) rest.set_clock(std::nullopt);
    if (!rest.empty() || !node->comment_before().empty() || !node->nags().empty() ||
        node->alternative() != nullptr) {
      return false;
    }
    copy = copy->next();
  }
  const bool keeps_result =
      original.result() == PgnResult::unfinished || original.result() == rewritten.result();
  return keeps_result && original.warnings().empty() && std::ranges::all_of(original.tags(), keeps);
}

}  // namespace

SavedGame new_saved_game(Game game, const Seats& seats) {
  return {std::move(game),
          seats,
          new_file_name(),
          {{"Event", "Casual game"}, {"Site", "Luft"}, {"Date", now_as("{:%Y.%m.%d}")}}};
}

SavedGame read_saved_game(const fs::path& file) {
  std::ifstream in{file, std::ios::binary};
  if (!in || (in.peek(), in.bad())) throw file_failure("read", file.string());
  PgnReader reader{in};
  const std::optional<PgnGame> record = reader.next();
  if (!record)
    throw Failure{ExitStatus::bad_input, fmt::format("{} holds no game.", file.string())};

  Result<Game> game = to_game(*record);
  if (!game) {
    const auto& errors = record->errors();
    const std::string place =
        errors.empty() ? "" : fmt::format(":{}:{}", errors[0].line(), errors[0].column());
    throw Failure{ExitStatus::bad_input,
                  fmt::format("{}{}: {}", file.string(), place, game.error().message())};
  }

  SavedGame saved{std::move(*game), seats_in(*record), file, {}};
  for (const PgnTag& tag : record->tags()) {
    if (!is_derived(tag, saved)) saved.tags.emplace_back(tag.name(), tag.value());
  }
  std::error_code unknown;
  if (!is_regular_file(file, unknown) || reader.next() ||
      !loses_nothing(*record, record_of(saved))) {
    saved.file = new_file_name();
  }
  return saved;
}

void write_saved_game(const SavedGame& saved, const fs::path& file) {
  if (file.parent_path() == games_folder()) {
    std::error_code reported_by_the_write;
    fs::create_directories(file.parent_path(), reported_by_the_write);
  }
  write_atomically(file.string(), to_pgn(record_of(saved)));
}

fs::path games_folder() {
  // The XDG specification says to ignore a relative path.
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && *data_home == '/') return fs::path{data_home} / "luft/games";
  const char* home = std::getenv("HOME");
  return fs::path{home != nullptr ? home : "."} / ".local/share/luft/games";
}

fs::path latest_saved_game() {
  std::optional<std::pair<fs::file_time_type, fs::path>> latest;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator{games_folder(), error}) {
    const std::pair candidate{entry.last_write_time(error), entry.path()};
    if (!error && entry.path().extension() == ".pgn" && candidate > latest) latest = candidate;
  }
  if (latest) return latest->second;
  throw Failure{ExitStatus::bad_call,
                fmt::format("There is no saved game in {}.", games_folder().string())};
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code one_is_missing;
  return a == b || fs::equivalent(a, b, one_is_missing);
}

void require_unused(const fs::path& file) {
  std::error_code error;
  if (fs::is_regular_file(file, error) && fs::file_size(file, error) > 0) {
    throw Failure{ExitStatus::bad_call,
                  fmt::format("{} exists, and would be overwritten. Choose another name, or resume "
                              "the game in it.",
                              file.string())};
  }
}

}  // namespace luft::app
