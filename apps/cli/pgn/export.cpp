#include <fmt/format.h>

#include <luft/collection/csv.hpp>

#include "cli/pgn/commands.hpp"
#include "cli/pgn/export_job.hpp"
#include "cli/same_file.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

void check_combinations(const ExportOptions& options) {
  const auto require = [](bool holds, const char* complaint) {
    if (!holds) throw Failure{ExitStatus::bad_call, complaint};
  };
  require(options.columns.empty() || options.format == "csv", "--column needs --format csv.");
  require(!options.last_position || options.format == "epd", "--last-position needs --format epd.");
  require(!options.split || options.output != "-", "--split needs -o FILE, to name its files by.");
  require(options.format != "epd" || (options.notation == "san" && !options.add_openings),
          "--format epd takes neither --notation nor --add-openings.");
}

void check_output(ExportOptions& options) {
  const std::string name = lower_case(options.output);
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
  check_combinations(options);
  for (const char* ending : {".zst", ".gz", ".bz2", ".xz", ".zip", ".tar", ".tgz", ".7z"}) {
    if (!name.ends_with(ending)) continue;
    throw Failure{ExitStatus::bad_call,
                  "-o writes plain text. To compress it, use a pipe: "
                  "luft pgn export games.pgn | zstd -o games.pgn.zst"};
  }
  const std::optional<std::string>& rejects = options.reading.rejects;
  if (rejects && (*rejects == options.output ||
                  is_same_file(output_path(options.output), output_path(*rejects)))) {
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
  if (destination.variants_left_out() > 0) {
    report(fmt::format("Left out {} in a variant: EPD is for standard chess.",
                       counted_games(destination.variants_left_out())));
  }
  if (destination.unclear() > 0) {
    report(fmt::format("Left out {} whose date or rating could not be understood, such as {}.",
                       counted_games(destination.unclear()), destination.unclear_example()));
  }
  if (options.output == "-" || options.reading.quiet) return;
  const std::string duplicates =
      options.drop_duplicates ? fmt::format(" (duplicates: {})", destination.duplicates()) : "";
  if (destination.games() == options.max_games) {
    return report(fmt::format("Wrote {} to {}{}, and stopped at --max-games.",
                              counted_games(destination.games()), destination.names(), duplicates));
  }
  report(fmt::format("Wrote {} of {} to {}{}.", destination.games(),
                     counted_games(options.games_to_choose_from.value_or(totals.games)),
                     destination.names(), duplicates));
}

}  // namespace

ExitStatus export_games(ExportOptions options, const GameFilter& filter) {
  check_output(options);
  options.reading.takes_variants = true;
  if (options.add_openings && options.format == "csv" &&
      std::ranges::count(options.columns, "opening", lower_case) == 0) {
    options.columns.emplace_back("Opening");
  }
  const ReplacedInput replaced{options.reading, options.split ? "-" : options.output,
                               options.format == "pgn"};
  if (replaced.exists() && options.max_games) {
    throw replaced.refusal("the games past --max-games would be lost", ExitStatus::bad_call);
  }
  std::string header = options.format == "csv" ? csv_header(options.columns) : "";
  // Without a byte order mark, Excel garbles every accent. Pipes are better off without one.
  if (!header.empty() && options.output != "-") header.insert(0, "\xef\xbb\xbf");
  Destination destination{options, std::move(header), replaced};
  Totals totals;
  try {
    totals = read_games(options.reading, [&] {
      return std::make_unique<ExportJob>(options, filter, replaced, destination);
    });
  } catch (const OutputFiles::PipeClosed&) {
    return ExitStatus::bad_call;  // as after `| head`, which needs no message
  }
  if (options.reading.source && totals.games_with_errors > 0) {
    throw Failure{ExitStatus::bad_call, "The games could not all be read."};
  }
  destination.commit();
  report_totals(options, totals, destination);
  return totals.games_with_errors == 0 ? ExitStatus::success : ExitStatus::bad_input;
}

void ExportOptions::add_to(Command command) {
  command.option("--format", format, "PGN, unless the output's name says otherwise")
      .choices({"pgn", "jsonl", "csv", "epd"});
  command.option("-o,--output", output, "Write to this file, whole or not at all")
      .value_name("FILE");
  command.option("--split", split, "Write files of this many games, numbered after -o")
      .range(1, 999'999'999);
  command.option("--max-games", max_games, "Stop after writing this many games")
      .range(1, 999'999'999);
  command.option("--notation", notation, "Write moves as Nf3 or as g1f3")
      .choices({"san", "uci"})
      .show_default();
  command.flag("--add-openings", add_openings, "Add the ECO and Opening tags that a game lacks");
  filter.add_to(command);
  command.flag("--strip-comments", strip_comments, "Leave out the comments");
  command.flag("--strip-variations", strip_variations, "Leave out the variations");
  command.flag("--strip-nags", strip_nags, "Leave out glyphs such as ! and $14");
  command.flag("--drop-duplicates", drop_duplicates,
               "Leave out a game that has been written, unless it has other annotations");
  command.option("--column", columns, "CSV: add a column for this tag").value_name("TAG");
  command.flag("--last-position", last_position, "EPD: only each game's last position");
}

void add_pgn_export(Command pgn) {
  const auto options = std::make_shared<ExportOptions>();
  Command command =
      pgn.subcommand("export", "Filter games, and write them as PGN, JSON lines, CSV or EPD",
                     "luft pgn export -o clean.pgn --rejects broken.pgn old.pgn\n"
                     "luft pgn export --winner Karpov --since 1975 -o wins.csv games.pgn.zst");
  options->reading.add_to(command);
  options->add_to(command);
  command.on_run([options] {
    return export_games(*options, options->filter.filter(options->reading.language.language()));
  });
}

}  // namespace luft::app
