#include "server/analysis_stream.hpp"

#include <luft/coach/evaluation.hpp>
#include <luft/game_pgn.hpp>
#include <luft/notation/move_text.hpp>

#include "server/api_error.hpp"
#include "server/position_json.hpp"

namespace luft::app {
namespace {

Json analysis_json(const Position& position, const Analysis& analysis) {
  const auto evaluation = [turn = position.turn()](Score score) {
    return evaluation_json(to_pgn_evaluation(score, turn), turn);
  };
  Json lines = Json::array();
  for (const Line& line : analysis.lines()) {
    lines.push_back({{"evaluation", evaluation(line.score())},
                     {"first", board_move_json(position, line.moves().front())},
                     {"text", to_movetext(position, line.moves())},
                     {"moves", line_moves_json(position, line.moves())}});
  }
  return {{"depth", analysis.depth()},
          {"evaluation", evaluation(analysis.score())},
          {"lines", std::move(lines)}};
}

}  // namespace

Search analysis_of(const PgnNode& node, std::shared_ptr<const Computer> computer) {
  const Game game = game_up_to(node);  // so that repetitions count
  return [computer = std::move(computer), start = game.start_position(), played = game.moves(),
          position = game.position()](const std::stop_token& stop, const Emit& emit) {
    const auto show = [&](const Analysis& analysis) { emit(analysis_json(position, analysis)); };
    const SearchOptions options{
        .time = std::chrono::minutes{1}, .lines = 3, .stop = stop, .on_progress = show};
    show(value_or_refuse(computer->make_analyser()->search(start, played, options)));
  };
}

}  // namespace luft::app
