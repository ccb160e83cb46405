#include "server/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <luft/files/text_file.hpp>
#include <luft/pgn/reader.hpp>

#include "common/atomic_file.hpp"
#include "common/data_folder.hpp"
#include "common/failure.hpp"
#include "common/game_file.hpp"
#include "common/text.hpp"
#include "common/write_lock.hpp"
#include "server/api_error.hpp"
#include "server/game_folder.hpp"
#include "server/summaries.hpp"

namespace luft::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_remarks = 50;

ApiError too_much_to_import() {
  return {413, "limit-exceeded",
          "That is over 20,000 games or 16 MiB of text. Pick those you want with luft pgn export."};
}

// The text to save, and what the user should hear of it.
struct Intake {
  std::string text;
  std::string first_event;
  std::size_t games = 0;
  std::size_t left_out = 0;
  std::size_t bytes_read = 0;
  std::optional<std::string> guessed_text;  // if the encoding was guessed
  Warnings errors;
  Warnings warnings;
};

void remark(Warnings& list, std::string sentence) {
  if (list.size() < most_remarks) list.push_back(std::move(sentence));
}

void add_warning(PgnGame& pgn, const std::string& sentence) {
  const std::string text{pgn.tag(warning_tag).value_or("")};
  if (text.find(sentence) == std::string::npos)
    pgn.set_tag(warning_tag, trimmed(text + ' ' + sentence)).value();
}

// The game as it is to be saved, if the page can open it.
Result<std::string> text_to_keep(PgnGame pgn) {
  if (Result<void> fits = check_length(pgn); !fits) return fits.error();
  // An unfinished game is a study: its moves can be edited, and it waits for no move.
  if (pgn.result() == PgnResult::unfinished && kind_of(pgn) == GameKind::game) {
    release_computer(pgn);
    pgn.set_tag(kind_tag, to_string(GameKind::analysis)).value();
  }
  if (const Result<GameRecord> opened = GameRecord::from_pgn(pgn); !opened) return opened.error();
  return to_pgn_checked(with_warnings_kept(std::move(pgn)));
}

// With what the reader knows of the last game's text.
struct GameBuilder : PgnGameBuilder {
  bool is_utf8 = true;
  bool ends_with_tag = false;

  void end_game(const PgnReport& report) override {
    is_utf8 = report.is_utf8();
    ends_with_tag = report.plies() == 0 && trimmed(report.text()).ends_with(']');
    PgnGameBuilder::end_game(report);
  }
};

void take_game(Intake& intake, GameBuilder& builder, const std::string& source) {
  PgnGame pgn = std::move(builder.game());
  const std::size_t number = intake.games + intake.left_out + 1;
  if (number > most_games_in_file) throw too_much_to_import();
  const auto leave_out = [&](const std::string& reason) {
    ++intake.left_out;
    remark(intake.errors, fmt::format("{}Game {}. {}", source, number, reason));
  };
  if (!pgn.errors().empty()) return leave_out(with_place(pgn.errors().front()));
  if (builder.ends_with_tag && !pgn.tag("FEN")) {
    return leave_out("Nothing follows its tags: it has not begun, or the file is cut off.");
  }
  for (const PgnProblem& warning : pgn.warnings()) {
    remark(intake.warnings, fmt::format("{}Game {}. {}", source, number, with_place(warning)));
  }
  if (!builder.is_utf8) add_warning(pgn, "It was not UTF-8, so its letters were guessed.");
  if (number == 1)
    intake.first_event = pgn.tag("StudyName").value_or(pgn.tag("Event").value_or(""));
  const Result<std::string> text = text_to_keep(std::move(pgn));
  if (!text) return leave_out(text.error().message());
  ++intake.games;
  intake.text += *text;
  if (intake.text.size() > largest_file) throw too_much_to_import();
}

// A small archive can hold any amount, so it is unpacked only as far as the limit.
std::string unpacked(Intake& intake, std::istream& in) {
  std::string text;
  for (std::array<char, 16384> block; in.read(block.data(), block.size()).gcount() > 0;) {
    text.append(block.data(), in.gcount());
    if (intake.bytes_read + text.size() > largest_file) throw too_much_to_import();
  }
  intake.bytes_read += text.size();
  return text;
}

// The first word that is not plain ASCII.
std::string foreign_word(const std::string& text) {
  const auto letter = std::ranges::find_if(text, [](unsigned char c) { return c > 127; });
  const auto at = static_cast<std::size_t>(letter - text.begin());
  const std::size_t start = text.find_last_of(" \n\"{", at) + 1;
  return text.substr(start, std::min<std::size_t>(text.find_first_of(" \n\"}", at) - start, 100));
}

Intake read_games(const Upload& upload) {
  GameBuilder builder;
  Intake intake;
  Warnings skipped_members;
  TextFile file = value_or_refuse(
      TextFile::from_bytes(upload.bytes, upload.name.empty() ? "The text" : upload.name,
                           {.encoding = upload.options.encoding, .warnings = &skipped_members}));
  while (value_or_refuse(file.next_text())) {
    const std::string source = file.is_packed() ? file.name() + ": " : "";
    PgnReader reader =
        PgnReader::from_text(unpacked(intake, file.text()), {.language = upload.options.language});
    while (reader.visit_next(builder)) {
      if (!builder.is_utf8 && !intake.guessed_text) {
        intake.guessed_text = foreign_word(to_pgn(builder.game()));
      }
      take_game(intake, builder, source);
    }
  }
  if (intake.games == 0) {
    throw ApiError{422, "unreadable-input",
                   intake.errors.empty() ? "There is no game in that." : intake.errors.front()};
  }
  for (std::string& sentence : skipped_members) remark(intake.warnings, std::move(sentence));
  return intake;
}

Json report_of(const Intake& intake) {
  return {{"games", intake.games},
          {"left_out", intake.left_out},
          {"errors", intake.errors},
          {"warnings", intake.warnings},
          {"guessed_text", value_or_null(intake.guessed_text)}};
}

// "twic1500" for "twic1500.pgn.zst".
std::string without_endings(fs::path name) {
  const std::string_view endings = " .pgn .txt .zip .tar .tgz .gz .bz2 .xz .zst ";
  while (name.has_extension() &&
         endings.find(' ' + lower_case(name.extension().string()) + ' ') != std::string::npos) {
    name = name.stem();
  }
  return name.string();
}

std::string name_to_keep(const fs::path& folder, const std::string& name, const Intake& intake) {
  if (std::string own = without_endings(name); !name_problem(own)) return own;
  if (intake.games == 1) return id_of(GameFile{folder});
  return intake.first_event == "?" || name_problem(intake.first_event) ? "Games"
                                                                       : intake.first_event;
}

// Importing the same again makes no second copy.
fs::path keep_text(const fs::path& folder, const std::string& name, const std::string& text) {
  std::ignore = create_private_folder(folder);  // if that fails, the write says why
  for (int attempt = 1;; ++attempt) {
    fs::path file = file_named(folder, name, attempt);
    const WriteLock lock{file};
    if (std::error_code missing; !exists(symlink_status(file, missing))) {
      write_atomically(file.string(), text);
      return file;
    }
    if (is_game_file(file) && content_of(file) == text) return file;
  }
}

}  // namespace

PgnGame with_warnings_kept(PgnGame pgn) {
  for (const PgnProblem& warning : pgn.warnings()) add_warning(pgn, warning.message());
  return pgn;
}

Json check_import(const Upload& upload) { return report_of(read_games(upload)); }

Json import_games(const Upload& upload, const fs::path& folder) {
  const Intake intake = read_games(upload);
  fs::path file;
  try {
    file = keep_text(folder, name_to_keep(folder, upload.name, intake), intake.text);
  } catch (const Failure& failure) {
    throw ApiError{507, "not-saved", failure.what()};
  }
  Json report = report_of(intake);
  report["id"] = id_of_file(file);
  report["first"] = intake.games == 1 ? id_of_file(file) : EntryId{file.filename(), 1}.text();
  return report;
}

}  // namespace luft::app
