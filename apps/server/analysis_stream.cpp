#include "server/analysis_stream.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <luft/engine/engine.hpp>
#include <luft/notation/move_text.hpp>

#include "server/position_json.hpp"

namespace luft::app {
namespace {

// "12… Nf6 13. Bg5"
std::string line_text(Position position, const std::vector<Move>& moves) {
  std::string text;
  for (const Move move : moves) {
    const bool is_white = position.turn() == Color::white;
    if (is_white || text.empty())
      text += fmt::format("{}{} ", position.fullmove_number(), is_white ? "." : "…");
    text += to_san(position, move) + ' ';
    position.play_unchecked(move);
  }
  text.pop_back();
  return text;
}

Json analysis_json(const Position& position, const Analysis& analysis) {
  const auto evaluation = [turn = position.turn()](Score score) {
    return evaluation_json(for_white(score, turn), turn);
  };
  Json lines = Json::array();
  for (const Line& line : analysis.lines()) {
    lines.push_back({{"evaluation", evaluation(line.score())},
                     {"first", move_json(position, line.moves().front())},
                     {"text", line_text(position, line.moves())}});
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
