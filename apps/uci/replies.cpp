#include "uci/replies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <luft/engine/chances.hpp>
#include <luft/notation/move_text.hpp>

namespace luft::uci {
namespace {

std::string score_words(Score score) {
  if (const auto moves = score.mate()) return fmt::format("mate {}", *moves);
  return fmt::format("cp {}", score.centipawns().value_or(0));
}

std::string wdl_words(Score score, ShownChances shown) {
  if (shown == ShownChances::none) return "";
  if (shown == ShownChances::proven_draw && score == Score{}) return " wdl 0 1000 0";
  const Chances chances{score};
  return fmt::format(" wdl {} {} {}", chances.win_permille(), chances.draw_permille(),
                     chances.loss_permille());
}

}  // namespace

std::string info_lines(const Position& position, const Analysis& analysis, ShownChances chances) {
  if (analysis.lines().empty()) return "info depth 0 score " + score_words(analysis.score());
  const std::int64_t time = analysis.elapsed().count();
  const std::uint64_t speed = analysis.nodes() * 1000 / std::max<std::int64_t>(time, 1);
  std::string text;
  int number = 0;
  for (const Line& line : analysis.lines()) {
    if (++number > 1) text += '\n';
    text += fmt::format(
        "info depth {} seldepth {} multipv {} score {}{} nodes {} nps {} hashfull {} tbhits {} "
        "time {} pv",
        analysis.depth(), analysis.selective_depth(), number, score_words(line.score()),
        wdl_words(line.score(), chances), analysis.nodes(), speed, analysis.hash_permille(),
        analysis.tablebase_hits(), time);
    Position next = position;
    for (const Move move : line.moves()) {
      text += ' ' + to_uci(next, move);
      next.play_unchecked(move);
    }
  }
  return text;
}

std::string current_move_line(const Position& position, Move move, int number, int depth) {
  return fmt::format("info depth {} currmove {} currmovenumber {}", depth, to_uci(position, move),
                     number);
}

std::string best_move_line(const Position& position, const Analysis& analysis) {
  if (analysis.lines().empty()) return "bestmove 0000";
  const std::vector<Move>& moves = analysis.lines().front().moves();
  const std::string text = "bestmove " + to_uci(position, moves[0]);
  if (moves.size() == 1) return text;
  Position next = position;
  next.play_unchecked(moves[0]);
  return text + " ponder " + to_uci(next, moves[1]);
}

std::string book_move_lines(const Position& position, Move move) {
  return "info string From the book.\nbestmove " + to_uci(position, move);
}

}  // namespace luft::uci
