#include "server/summaries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <luft/files/fold.hpp>
#include <luft/pgn/reader.hpp>
#include <set>

#include "common/failure.hpp"
#include "common/first_game.hpp"
#include "common/game_record.hpp"
#include "common/text.hpp"
#include "server/api_error.hpp"
#include "server/file_stamp.hpp"
#include "server/game_folder.hpp"
#include "server/import.hpp"

namespace luft::app {
namespace {

struct Summariser : PgnVisitor {
  PgnGame head;  // the tags that a list needs
  PgnResult result = PgnResult::unfinished;
  int plies = 0;
  std::optional<std::string> error;
  std::optional<std::string> warning;
  std::string variant;
  bool is_declined = false;  // for its variant

  void tag(std::string_view name, std::string_view value) override {
    constexpr std::array<std::string_view, 6> wanted{"White", "Black", "Event",
                                                     "Site",  "Date",  "ChapterName"};
    if (name == "Variant") variant = value.substr(0, 200);
    if (name == warning_tag) warning = value.substr(0, 200);
    if (name != kind_tag && std::ranges::find(wanted, name) == wanted.end()) return;
    head.set_tag(name, value).value();
  }
  void end_game(const PgnReport& report) override {
    result = report.result();
    plies = report.plies();
    if (report.errors().empty()) return;
    error = with_place(report.errors().front());
    is_declined = report.errors().front().code() == ErrorCode::unsupported_variant;
  }

  [[nodiscard]] Json summary(std::string_view more_to_search = {}) const {
    const auto shown = [&](std::string_view name) {
      return head.tag(name).value_or("").substr(0, 200);
    };
    return {
        {"white", player_name(shown("White"), Color::white)},
        {"black", player_name(shown("Black"), Color::black)},
        {"event", shown("Event")},
        {"date", shown("Date")},
        {"result", to_string(result)},
        {"plies", plies},
        {"warning", value_or_null(warning)},
        {"error", value_or_null(error)},
        {"kind", to_string(kind_of(head))},
        {"variant", is_declined ? Json(variant) : Json{}},
        {"chapter", shown("ChapterName")},
        {"played_here", is_played_here(head)},
        {"folded", fold_name(fmt::format("{} {} {} {} {}", shown("White"), shown("Black"),
                                         shown("Event"), shown("ChapterName"), more_to_search))}};
  }
};

struct Skipper : PgnVisitor {
  bool wants_moves() override { return false; }
};

// Gathers what a file's further games are searched by.
struct NameGatherer : Skipper {
  static constexpr std::size_t most_names = 2000;
  std::set<std::string> names;
  std::set<std::string> events;

  void tag(std::string_view name, std::string_view value) override {
    if (name != "White" && name != "Black" && name != "Event" && name != "ChapterName") return;
    std::set<std::string>& list = name == "Event" ? events : names;
    if (list.size() < most_names) list.emplace(value.substr(0, 200));
  }
};

Json summary_of_file(const std::filesystem::path& file) {
  Summariser first;
  NameGatherer others;
  std::size_t games = 1;
  std::ifstream in{file, std::ios::binary};
  if (!in) {
    first.error = file_failure("read", file.string()).what();
  } else if (PgnReader reader{in}; !reader.visit_next(first)) {
    first.error = "The file holds no game.";
  } else if (std::error_code gone; file_size(file, gone) <= largest_file) {
    while (reader.visit_next(others)) ++games;
  }
  const std::optional<std::string> name = given_name(file);
  Json summary = first.summary(fmt::format(
      "{} {} {}", name.value_or(""), fmt::join(others.names, " "), fmt::join(others.events, " ")));
  others.events.insert(summary["event"].get<std::string>());
  summary["is_one_event"] = others.events.size() == 1;
  summary["id"] = id_of_file(file);
  summary["name"] = value_or_null(name);
  summary["games"] = games;
  return summary;
}

}  // namespace

std::string_view player_name(std::string_view tag, Color color) {
  return tag.empty() || tag == "?" ? side_name(color) : tag;
}

std::string with_place(const PgnProblem& problem) {
  return fmt::format("Line {}, column {}: {}", problem.line(), problem.column(), problem.message());
}

Json summaries_of_folder(const std::filesystem::path& folder) {
  Json list = Json::array();
  for (const std::filesystem::path& file : newest_game_files(folder)) {
    const auto since_1970 =
        std::chrono::file_clock::to_sys(FileStamp::of(file).time).time_since_epoch();
    Json& summary = list.emplace_back(summary_of_file(file));
    summary["modified"] = std::chrono::floor<std::chrono::milliseconds>(since_1970).count();
  }
  return list;
}

Json summaries_of_file(const std::filesystem::path& file) {
  const std::optional<std::string> text = content_of(file);
  if (!text) {
    throw ApiError{413, "limit-exceeded", file.string() + " is over 16 MiB, or cannot be read."};
  }
  Json list = summaries_of_text(*text);
  for (std::size_t index = 0; index < list.size(); ++index) {
    list[index]["id"] = EntryId{file.filename(), index + 1}.text();
  }
  return list;
}

Json summaries_of_text(const std::string& text) {
  PgnReader reader = PgnReader::from_text(text);
  Json list = Json::array();
  for (Summariser visitor; reader.visit_next(visitor); visitor = {}) {
    if (list.size() == most_games_in_file) {
      throw ApiError{413, "limit-exceeded",
                     "That is over 20,000 games. Pick those you want with luft pgn export."};
    }
    list.push_back(visitor.summary());
  }
  if (list.empty()) throw ApiError{422, "unreadable-input", "There is no game in that."};
  return list;
}

PgnGame game_of_text(const std::string& text, std::size_t number) {
  PgnReader reader = PgnReader::from_text(text);
  Skipper skipper;
  std::size_t next = 1;
  while (next < number && reader.visit_next(skipper)) ++next;
  std::optional<PgnGame> record = next == number ? reader.next() : std::nullopt;
  if (!record)
    throw ApiError{404, "not-found", fmt::format("There is no game {} in that.", number)};
  if (!record->errors().empty())
    throw ApiError{422, "unreadable-input", with_place(record->errors().front())};
  return std::move(*record);
}

}  // namespace luft::app
