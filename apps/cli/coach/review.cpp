#include "cli/coach/review_forms.hpp"
#include "cli/commands.hpp"
#include "cli/pgn/output_files.hpp"
#include "common/opening_names.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

struct ReviewCommand {
  ReviewingOptions reviewing;
  std::optional<std::string> output;
  bool json = false;
  bool summary = false;
};

std::string annotated_pgn(ReviewedGame& game) {
  game.review->write_to(game.record).value();
  return value_or_fail(to_pgn_checked(game.record));
}

ExitStatus run_review(ReviewCommand options) {
  const std::string path = options.reviewing.output = options.output.value_or("-");
  if (options.summary && !options.reviewing.player)
    throw Failure{ExitStatus::bad_call,
                  "--summary is the report on one player. Name them with --player."};
  options.json |= lower_case(path).ends_with(".json");
  const bool writes_pgn = options.output && !options.json;
  const bool writes_text = !options.json && options.output != "-";
  OutputFiles output{path, "", false};
  PlayerReport habits;
  const ExitStatus status = review_games(options.reviewing, [&](ReviewedGame& game) {
    if (game.player) habits.add(*game.review, *game.player, opening_family(game.record));
    if (options.json && !options.summary) output.write(json_line(review_json(game)));
    if (writes_text && !options.summary) print(review_text(game));
    if (writes_pgn) output.write(annotated_pgn(game));
    flush_output();
  });
  const std::optional<std::string>& player = options.reviewing.player;
  if (player && options.json) output.write(json_line(report_json(habits, *player)));
  output.commit();
  if (player && writes_text) print(report_text(habits, *player));
  return status;
}

}  // namespace

void add_review(Command luft) {
  const auto options = std::make_shared<ReviewCommand>();
  Command command = luft.subcommand("review", "Find the mistakes in games, and say why",
                                    "luft review games.pgn\n"
                                    "luft review --player Karpov -o annotated.pgn games.pgn");
  options->reviewing.add_to(command);
  command
      .option("-o,--output", options->output,
              "Write the games with their annotations, or the JSON; - is standard output")
      .value_name("FILE");
  command.flag("--json", options->json, "Print a line of JSON for each game");
  command.flag("--summary", options->summary,
               "With --player, print only the report on all the games");
  command.on_run([options] { return run_review(*options); });
}

}  // namespace luft::app
