#include "cli/coach/reviewing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <luft/collection/name_matcher.hpp>
#include <luft/collection/ordered_work.hpp>
#include <luft/files/fold.hpp>

#include "cli/same_file.hpp"
#include "common/progress.hpp"
#include "common/terminal.hpp"

namespace luft::app {
namespace {

// The games to review. Reading them all first gives the progress its total, and finds a bad file
// before any long work is done.
struct Agenda {
  std::deque<ReviewedGame> games;
  std::uint64_t positions = 0;
  bool has_left_out = false;
};

class AgendaJob : public ChunkJob {
 public:
  AgendaJob(const NameMatcher& player, Agenda& agenda) : player_(player), agenda_(agenda) {}

  bool read_game(PgnChunk& chunk) override {
    std::optional<PgnGame> game = chunk.next();
    if (!game) return false;
    const bool is_white = player_.matches(game->tag("White").value_or(""));
    const bool is_black = player_.matches(game->tag("Black").value_or(""));
    if (!game->errors().empty() || !(player_.empty() || is_white || is_black)) return true;

    const Result<std::vector<Move>> moves = game->mainline_moves();
    if (is_white && is_black) {
      chunk.add_error(
          {ErrorCode::invalid_argument, "--player fits both players. Say more of the name."});
    } else if (!moves) {
      chunk.add_error({ErrorCode::invalid_argument, "A game with a null move cannot be reviewed."});
    } else {
      positions_ += moves->size() + 1;
      ReviewedGame& chosen = games_.emplace_back(ReviewedGame{*std::move(game), std::nullopt});
      if (!player_.empty()) chosen.player = is_white ? Color::white : Color::black;
    }
    return true;
  }

  void deliver(const PgnChunk& /*chunk*/, std::size_t /*file*/) override {
    std::ranges::move(games_, std::back_inserter(agenda_.games));
    agenda_.positions += positions_;
  }

 private:
  const NameMatcher& player_;
  Agenda& agenda_;
  std::vector<ReviewedGame> games_;
  std::uint64_t positions_ = 0;
};

Agenda read_agenda(const ReviewingOptions& options) {
  for (const std::string& path : options.reading.every_path()) require_apart(path, options.output);
  const NameMatcher player{
      options.player ? std::vector{*options.player} : std::vector<std::string>{}, fold_name};
  Agenda agenda;
  const Totals totals =
      read_games(options.reading, [&] { return std::make_unique<AgendaJob>(player, agenda); });
  agenda.has_left_out = totals.games_with_errors > 0;
  if (agenda.games.empty()) {
    throw Failure{ExitStatus::bad_input,
                  options.player
                      ? fmt::format("There is no game of \"{}\" to review.", *options.player)
                      : "There is no game to review."};
  }
  return agenda;
}

}  // namespace

void ReviewingOptions::add_to(Command command) {
  reading.add_to(command);
  command.option("--player", player, "Only this player's games").value_name("NAME");
  command.option("--nodes", nodes, "The effort: about how many positions to search for each move")
      .range(100, 1'000'000'000)
      .show_default();
  engine.add_to(command);
}

ExitStatus review_games(const ReviewingOptions& options,
                        const std::function<void(ReviewedGame&)>& deliver) {
  const std::shared_ptr<const Computer> computer = options.engine.computer();
  Agenda agenda = read_agenda(options);
  Progress progress{agenda.positions, "positions"};

  const auto review = [&](ReviewedGame& game) {
    const std::unique_ptr<Analyser> analyser = computer->make_analyser();
    const auto advance = [&](std::size_t, std::size_t) { progress.advance(); };
    game.review = value_or_fail(
        Review::of(game.record, *analyser, {.nodes = options.nodes, .on_progress = advance}));
    if (options.makes_puzzles) {
      game.puzzles = value_or_fail(
          make_puzzles(*game.review, *analyser, {.side = game.player, .nodes = 6 * options.nodes}));
    }
    return std::move(game);
  };
  auto next = agenda.games.begin();
  const auto next_task = [&]() -> OrderedWork<ReviewedGame>::Task {
    if (next == agenda.games.end()) return {};
    return [&review, game = next++] { return review(*game); };
  };
  OrderedWork<ReviewedGame> work{next_task, options.reading.threads};
  while (std::optional<ReviewedGame> game = work.next()) {
    clear_progress_line();
    deliver(*game);
  }
  return agenda.has_left_out ? ExitStatus::bad_input : ExitStatus::success;
}

}  // namespace luft::app
