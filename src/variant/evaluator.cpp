#include "variant/evaluator.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>

namespace luft::variants::detail {
namespace {

constexpr int pawn_value = 100;

// By the squares that a kind attacks, on average, when a quarter of the others are taken. That
// gives the pieces of chess about their usual values.
int value_by_reach(const Position& start, char type) {
  constexpr int value_of_a_square = 55;
  // The kings stay, since a piece that is written freely may look for them.
  Board kings = start.board();
  for (const Square square : kings.pieces()) {
    if (square != kings.king(kings[square]->color())) kings.remove(square);
  }
  const SquareSet vacant = kings.squares() - kings.pieces();
  std::minstd_rand random;
  int attacked = 0;
  for (const Square from : vacant) {
    Board board = kings;
    for (const Square other : vacant) {
      if (random() % 4 == 0) board.set_piece(other, {Color::black, type}).value();
    }
    board.set_piece(from, {Color::white, type}).value();
    attacked += static_cast<int>(board.attacks_from(from).size());
  }
  return std::max(pawn_value, value_of_a_square * attacked / static_cast<int>(vacant.size()));
}

}  // namespace

Evaluator::Evaluator(const Variant& variant) : rules_(variant.rules()) {
  const Position start = variant.start();
  for (const PieceRef& piece : rules_.pieces) {
    const KindOfPiece kind{piece->letter(), piece->is_pawn(), piece->is_royal()};
    kinds_.push_back(kind);
    if (kind.is_royal) continue;
    values_[kind.type - 'A'] = kind.is_pawn ? pawn_value : value_by_reach(start, kind.type);
  }
}

// 0 in a corner, and more towards the middle.
int Evaluator::centrality(Square square) const noexcept {
  return std::min(square.file(), rules_.width - 1 - square.file()) +
         std::min(square.rank(), rules_.height - 1 - square.rank());
}

// With a little for pawns that advance and pieces that stand in the middle.
int Evaluator::material(const Board& board, Color color) const {
  int sum = 0;
  for (const auto& [type, is_pawn, is_royal] : kinds_) {
    if (is_royal) continue;
    sum += board.pocket(color, type) * value_of(type);
    for (const Square square : board.pieces(color, type)) {
      const int rank = color == Color::white ? square.rank() : rules_.height - 1 - square.rank();
      sum += value_of(type) +
             (is_pawn ? rank * rank + 2 * centrality(square) : 5 * centrality(square));
    }
  }
  return sum;
}

// A king that has few helpers left is mated at the edge, with the other king close by.
int Evaluator::king_hunt(const Board& board, Color hunter) const {
  constexpr int few_pieces = 3;
  const std::optional<Square> prey = board.king(opposite(hunter));
  if (!prey || board.pieces(opposite(hunter)).size() > few_pieces) return 0;
  const int distance = board.king(hunter).value_or(*prey).distance(*prey);
  return 20 * (max_width - centrality(*prey)) + 12 * (max_width - distance);
}

int Evaluator::evaluate(const Position& position) const {
  constexpr int decisive_lead = 3 * pawn_value;
  constexpr int check_value = 250;
  constexpr int largest_advice = 100'000;
  const Board& board = position.board();
  const auto standing = [&](Color color) {
    const int own = material(board, color) + check_value * position.checks_given(color);
    if (!rules_.evaluate) return own;
    return std::clamp(rules_.evaluate(position, color, own), -largest_advice, largest_advice);
  };
  const int lead = standing(position.turn()) - standing(opposite(position.turn()));
  if (rules_.evaluate || std::abs(lead) < decisive_lead) return lead;
  return lead > 0 ? lead + king_hunt(board, position.turn())
                  : lead - king_hunt(board, opposite(position.turn()));
}

}  // namespace luft::variants::detail
