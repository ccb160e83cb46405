#include "server/analysis_stream.hpp"

#include <algorithm>
#include <luft/engine/engine.hpp>
#include <luft/notation/move_text.hpp>

#include "server/position_json.hpp"

namespace luft::app {
namespace {

Json analysis_json(const Position& position, const Analysis& analysis) {
  const auto evaluation = [turn = position.turn()](Score score) {
    return evaluation_json(for_white(score, turn), turn);
  };
  Json lines = Json::array();
  for (const Line& line : analysis.lines()) {
    lines.push_back({{"evaluation", evaluation(line.score())},
                     {"first", move_json(position, line.moves().front())},
                     {"text", to_movetext(position, line.moves())}});
  }
  return {{"depth", analysis.depth()},
          {"evaluation", evaluation(analysis.score())},
          {"lines", std::move(lines)}};
}

}  // namespace

Search analysis_of(const PgnNode& node) {
  // Repetitions count back to the start, or to a null move.
  std::vector<Move> played;
  const PgnNode* first = &node;
  for (; first->move(); first = first->parent()) played.push_back(*first->move());
  std::ranges::reverse(played);

  return [start = first->position(), played, position = node.position()](
             const std::stop_token& stop, const Emit& emit) {
    const auto show = [&](const Analysis& analysis) { emit(analysis_json(position, analysis)); };
    const SearchOptions options{
        .time = std::chrono::minutes{1}, .lines = 3, .stop = stop, .on_progress = show};
    show(Engine{}.search(start, played, options).value());
  };
}

}  // namespace luft::app
