#include "common/saved_game.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <luft/engine/search_options.hpp>
#include <luft/game_pgn.hpp>
#include <luft/pgn/reader.hpp>
#include <random>

#include "common/atomic_file.hpp"
#include "common/game_record.hpp"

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

std::optional<int> level_in(std::string_view name) {
  if (!name.starts_with(computer_name)) return std::nullopt;
  const int level = number_in<int>(name.substr(computer_name.size())).value_or(0);
  return level >= min_level && level <= max_level ? std::optional{level} : std::nullopt;
}

Seats seats_in(const PgnGame& record) {
  Seats seats{.computer = {false, false}};
  seats.seed = number_in<std::uint64_t>(record.tag(seed_tag).value_or("")).value_or(0);
  for (std::size_t side = 0; side < 2; ++side) {
    const std::optional<int> level = level_in(record.tag(name_tags[side]).value_or(""));
    seats.computer[side] = level.has_value();
    seats.level = level.value_or(seats.level);
  }
  return seats;
}

void name_seats(PgnGame& record, const Seats& seats) {
  for (std::size_t side = 0; side < 2; ++side) {
    if (seats.computer[side]) {
      record.set_tag(name_tags[side], fmt::format("{}{}", computer_name, seats.level)).value();
      record.set_tag(type_tags[side], "program").value();
      record.set_tag(seed_tag, std::to_string(seats.seed)).value();
    } else if (level_in(record.tag(name_tags[side]).value_or(""))) {
      record.remove_tag(name_tags[side]);
      record.remove_tag(type_tags[side]);
    }
  }
}

// Nothing for a device, a pipe, or a file too large to be one game.
std::optional<std::string> content_of(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error || size > 16 << 20) return std::nullopt;
  std::ifstream in{file, std::ios::binary};
  if (!in) return std::nullopt;
  std::string text;
  for (std::array<char, 4096> block; in.read(block.data(), block.size()).gcount() > 0;) {
    text.append(block.data(), in.gcount());
  }
  return text;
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

// Keeps other Luft processes from writing between this one's check and its write. It is on the
// folder because a write replaces the file. A file system without locks goes without.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& file) {
    std::error_code reported_by_the_write;
    const fs::path real =
        fs::weakly_canonical(fs::absolute(file, reported_by_the_write), reported_by_the_write);
    descriptor_ = open(real.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
  }

 private:
  int descriptor_;
};

bool is_in_progress(const fs::path& file) {
  std::ifstream in{file, std::ios::binary};
  const std::optional<PgnGame> record = PgnReader{in}.next();
  return record && record->errors().empty() && record->result() == PgnResult::unfinished &&
         record->tag("Event") != analysis_event;
}

}  // namespace

// The random part keeps two games apart that start in the same second.
fs::path new_file_name(const fs::path& folder) {
  return folder /
         fmt::format("{}-{:08x}.pgn", now_as("{:%Y-%m-%d-%H%M%S}"), std::random_device{}());
}

SavedGame new_saved_game(Game game, const Seats& seats, const fs::path& folder) {
  PgnGame record = to_pgn_game(game);
  record.set_tag("Event", "Casual game").value();
  record.set_tag("Site", "Luft").value();
  record.set_tag("Date", now_as("{:%Y.%m.%d}")).value();
  return {std::move(game), seats, std::move(record), new_file_name(folder), folder};
}

Result<SavedGame> saved_game_from(PgnGame record, const fs::path& folder) {
  Result<Game> game = to_game(record);
  if (!game) return game.error();
  const Seats seats = seats_in(record);
  return SavedGame{std::move(*game), seats, std::move(record), new_file_name(folder), folder};
}

SavedGame read_saved_game(const fs::path& file, const fs::path& folder) {
  std::ifstream in{file, std::ios::binary};
  if (!in || (in.peek(), in.bad())) throw file_failure("read", file.string());
  const std::optional<std::string> text = content_of(file);
  PgnReader reader = text ? PgnReader::from_text(*text) : PgnReader{in};
  const std::optional<PgnGame> record = reader.next();
  if (!record) {
    throw Failure{ExitStatus::bad_input, fmt::format("{} holds no game.", file.string())};
  }

  Result<SavedGame> saved = saved_game_from(*record, folder);
  if (!saved) {
    const auto& errors = record->errors();
    const std::string place =
        errors.empty() ? "" : fmt::format(":{}:{}", errors[0].line(), errors[0].column());
    throw Failure{ExitStatus::bad_input,
                  fmt::format("{}{}: {}", file.string(), place, saved.error().message())};
  }

  follow_game(saved->record, saved->game);
  const bool keeps_result =
      record->result() == PgnResult::unfinished || record->result() == saved->record.result();
  if (text && keeps_result && record->warnings().empty() && !reader.next()) {
    saved->file = file;
    saved->on_disk = {file, *text};
  }
  return std::move(*saved);
}

bool has_changed_on_disk(const SavedGame& saved) {
  if (!saved.on_disk) return false;
  const std::optional<std::string> text = content_of(saved.on_disk->file);
  return text && *text != saved.on_disk->text;
}

void write_saved_game(SavedGame& saved, const fs::path& file) {
  follow_game(saved.record, saved.game);
  name_seats(saved.record, saved.seats);
  std::string text = to_pgn(saved.record);

  std::error_code reported_by_the_write;
  if (file.parent_path() == saved.folder)
    fs::create_directories(saved.folder, reported_by_the_write);
  const FolderLock lock{file};
  if (!saved.on_disk || !is_same_file(file, saved.on_disk->file)) {
    require_unused(file);
  } else if (has_changed_on_disk(saved) && content_of(file) != text) {
    throw FileConflict{
        ExitStatus::bad_call,
        fmt::format("{} was changed by something else, and stays as it is.", file.string())};
  }
  write_atomically(file.string(), text);
  saved.on_disk = {file, std::move(text)};
}

fs::path games_folder() {
  // The XDG specification says to ignore a relative path.
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && *data_home == '/') return fs::path{data_home} / "luft/games";
  const char* home = std::getenv("HOME");
  return fs::path{home != nullptr ? home : "."} / ".local/share/luft/games";
}

fs::path latest_saved_game() {
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator{games_folder(), error}) {
    if (entry.path().extension() != ".pgn" || !entry.is_regular_file(error)) continue;
    files.emplace_back(entry.last_write_time(error), entry.path());
  }
  std::sort(files.rbegin(), files.rend());
  for (const auto& [time, file] : files) {
    if (is_in_progress(file)) return file;
  }
  if (!files.empty()) return files.front().second;
  throw Failure{ExitStatus::bad_call,
                fmt::format("There is no saved game in {}.", games_folder().string())};
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code one_is_missing;
  return a == b || fs::equivalent(a, b, one_is_missing);
}

}  // namespace luft::app
