#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <luft/notation/fen.hpp>
#include <set>

#include "cli/pgn/commands.hpp"
#include "cli/pgn/filter.hpp"
#include "cli/pgn/formats.hpp"
#include "cli/pgn/pipeline.hpp"
#include "cli/pgn/unpacker.hpp"
#include "common/atomic_file.hpp"
#include "common/terminal.hpp"
#include "pgn/game_builder.hpp"

namespace luft::app {
namespace {

struct ExportOptions {
  ReadingOptions reading;
  FilterOptions filter;
  std::string format;
  std::string output = "-";
  bool strip_comments = false;
  bool strip_variations = false;
  bool strip_nags = false;
  bool drop_duplicates = false;
  bool last_position = false;
  std::vector<std::string> columns;
};

// Builds no more of a game than will be written.
class ExportBuilder : public detail::GameBuilder {
 public:
  ExportBuilder(const ExportOptions& options, const Filter& filter)
      : options_(options), filter_(filter) {}

  [[nodiscard]] bool is_wanted() { return has_wanted_tags_ && filter_.accepts_moves(game()); }

  bool wants_moves() override { return has_wanted_tags_ = filter_.accepts_tags(game()); }
  void comment(std::string_view text) override {
    if (options_.format == "pgn" && !options_.strip_comments) GameBuilder::comment(text);
  }
  void nag(PgnNag nag) override {
    if (!options_.strip_nags) GameBuilder::nag(nag);
  }

 private:
  const ExportOptions& options_;
  const Filter& filter_;
  bool has_wanted_tags_ = false;
};

void strip_variations(PgnGame& game) {
  for (PgnNode* node = &game.root(); node != nullptr; node = node->next())
    node->remove_variations();
}

// Two games are the same if they have the same players, date, round, result, start and mainline.
BatchOutput::Fingerprint fingerprint(const PgnGame& game) {
  std::string key = detail::concat(to_fen(game.root().position()), game.result());
  for (const std::string_view name : {"White", "Black", "Date", "Round"}) {
    const std::string_view value = game.tag(name).value_or("");
    const bool is_unknown = value.find_first_not_of("?.") == std::string_view::npos;
    key.append("\n").append(is_unknown ? "" : value);
  }
  key += '\n';
  for (const PgnNode* node = game.root().next(); node != nullptr; node = node->next()) {
    const Move move = node->move().value_or(Move{});
    key += {static_cast<char>(move.from().index()), static_cast<char>(move.to().index()),
            static_cast<char>(detail::Access::kind(move))};
  }
  const std::uint64_t forwards = std::hash<std::string>{}(key);
  std::ranges::reverse(key);
  return {forwards, std::hash<std::string>{}(key)};
}

bool export_game(detail::PgnParser& parser, BatchOutput& out, const ExportOptions& options,
                 const Filter& filter) {
  ExportBuilder builder{options, filter};
  if (!parser.read_game(&builder)) return false;
  PgnGame& game = builder.game();
  // Only JSON can say that a game is incomplete.
  if (!builder.is_wanted() || (!game.errors().empty() && options.format != "jsonl")) return true;

  if (options.format == "pgn") {
    if (options.strip_variations) strip_variations(game);
    out.text += to_pgn(game);
  } else if (options.format == "jsonl") {
    append_jsonl(out.text, game, parser.report());
  } else if (options.format == "csv") {
    append_csv(out.text, game, options.columns);
  } else {
    append_epd(out.text, game, options.last_position);
  }
  const bool may_be_dropped = options.drop_duplicates && game.errors().empty();
  out.games.push_back(
      {out.text.size(), may_be_dropped ? std::optional{fingerprint(game)} : std::nullopt});
  return true;
}

struct PipeClosed {};

// Standard output or the file of -o.
class Destination {
 public:
  explicit Destination(const std::string& path) {
    if (path != "-") file_.emplace(path);
  }

  [[nodiscard]] std::uint64_t games() const noexcept { return games_; }
  [[nodiscard]] std::uint64_t duplicates() const noexcept { return duplicates_; }

  void write(std::string_view text) {
    if (file_) return file_->write(text);
    if (!text.empty()) clear_progress_line();
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
      return;
    if (errno == EPIPE) throw PipeClosed{};
    throw file_failure("write", "standard output");
  }

  void write(const BatchOutput& batch) {
    std::string kept;
    std::size_t begin = 0;
    for (const BatchOutput::Game& game : batch.games) {
      const bool is_new = !game.fingerprint || seen_.insert(*game.fingerprint).second;
      if (is_new) kept.append(batch.text, begin, game.end - begin);
      ++(is_new ? games_ : duplicates_);
      begin = game.end;
    }
    write(kept);
  }

  void commit() {
    if (file_) file_->commit();
  }

 private:
  std::optional<AtomicFile> file_;
  std::set<BatchOutput::Fingerprint> seen_;
  std::uint64_t games_ = 0;
  std::uint64_t duplicates_ = 0;
};

void check_output(ExportOptions& options) {
  const std::string name = detail::lower_case(options.output);
  for (const char* format : {"jsonl", "csv", "epd"}) {
    if (options.format.empty() && name.ends_with(std::string{"."} + format))
      options.format = format;
  }
  for (const char* ending : {".xlsx", ".xls", ".ods", ".tsv", ".json"}) {
    if (!options.format.empty() || !name.ends_with(ending)) continue;
    throw Failure{ExitStatus::bad_call,
                  fmt::format("Luft writes no {} files. Use .csv for a spreadsheet, or .jsonl for "
                              "a line of JSON for each game.",
                              ending)};
  }
  if (options.format.empty()) options.format = "pgn";
  if (!options.columns.empty() && options.format != "csv") {
    throw Failure{ExitStatus::bad_call, "--column needs --format csv."};
  }
  if (options.last_position && options.format != "epd") {
    throw Failure{ExitStatus::bad_call, "--last-position needs --format epd."};
  }
  if (has_packed_name(name)) {
    throw Failure{ExitStatus::bad_call,
                  "-o writes plain text. To compress it, use a pipe: "
                  "luft pgn export games.pgn | zstd -o games.pgn.zst"};
  }
  const std::optional<std::string>& rejects = options.reading.rejects;
  if (rejects && (*rejects == options.output ||
                  (options.output != "-" && is_same_file(options.output, *rejects)))) {
    throw Failure{ExitStatus::bad_call, "The output and --rejects need a file each."};
  }
}

void report_totals(const ExportOptions& options, const Totals& totals,
                   const Destination& destination) {
  if (totals.games_with_errors > 0 && options.format != "jsonl") {
    const std::optional<std::string>& rejects = options.reading.rejects;
    report(fmt::format("Left out {} with errors: {}.", counted_games(totals.games_with_errors),
                       rejects ? "see " + *rejects : "--rejects FILE keeps such games"));
  }
  if (options.output == "-" || options.reading.quiet) return;
  report(fmt::format(
      "Wrote {} of {} to {}{}.", destination.games(), counted_games(totals.games), options.output,
      options.drop_duplicates ? fmt::format(" (duplicates: {})", destination.duplicates()) : ""));
}

ExitStatus run(ExportOptions options) {
  check_output(options);
  const Filter filter{options.filter};
  Destination destination{options.output};
  // The header waits for the first batch, so that a missing file leaves no output.
  std::string header = options.format == "csv" ? csv_header(options.columns) : "";
  // Without a byte order mark, Excel garbles every accent. Pipes are better off without one.
  if (!header.empty() && options.output != "-") header.insert(0, "\xef\xbb\xbf");
  Totals totals;
  try {
    totals = run_job(options.reading, {[&](detail::PgnParser& parser, BatchOutput& out) {
                                         return export_game(parser, out, options, filter);
                                       },
                                       [&](const BatchOutput& batch) {
                                         destination.write(std::exchange(header, {}));
                                         destination.write(batch);
                                       }});
  } catch (const PipeClosed&) {
    return ExitStatus::bad_call;  // as after `| head`, which needs no message
  }

  const auto is_output = [&](const std::string& path) {
    return is_same_file(path, options.output);
  };
  if (totals.games_with_errors > 0 && !options.reading.rejects && options.output != "-" &&
      std::ranges::any_of(options.reading.paths, is_output)) {
    throw Failure{ExitStatus::bad_input,
                  fmt::format("{} is unchanged, since its games with errors would be lost. Add "
                              "--rejects FILE to keep them.",
                              options.output)};
  }
  destination.commit();
  report_totals(options, totals, destination);
  return totals.games_with_errors == 0 ? ExitStatus::success : ExitStatus::bad_input;
}

}  // namespace

void add_pgn_export(Command pgn) {
  const auto options = std::make_shared<ExportOptions>();
  Command command =
      pgn.subcommand("export", "Filter games, and write them as PGN, JSON lines, CSV or EPD",
                     "luft pgn export -o clean.pgn --rejects broken.pgn old.pgn\n"
                     "luft pgn export --winner Karpov --since 1975 -o wins.csv games.pgn.zst");
  options->reading.add_to(command);
  command
      .option("--format", options->format, "pgn, jsonl, csv or epd (default: as -o ends, or pgn)")
      .choices({"pgn", "jsonl", "csv", "epd"})
      .value_name("NAME");
  command.option("-o,--output", options->output, "Write to this file, whole or not at all")
      .value_name("FILE");
  options->filter.add_to(command);
  command.flag("--strip-comments", options->strip_comments, "Leave out the comments");
  command.flag("--strip-variations", options->strip_variations, "Leave out the variations");
  command.flag("--strip-nags", options->strip_nags, "Leave out glyphs such as ! and $14");
  command.flag("--drop-duplicates", options->drop_duplicates,
               "Write only the first game with the same players, date, round, result and moves");
  command.option("--column", options->columns, "CSV: add a column for this tag").value_name("TAG");
  command.flag("--last-position", options->last_position, "EPD: only each game's last position");
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
