// A small horde cannot cover all of the king's squares. It mates only where Black's own pieces fill
// the rest, and those must be of kinds that could not simply capture or block the checking piece.
#include "variant/built_in/horde_material.hpp"

#include <algorithm>

namespace luft::variants::detail {
namespace {

int count_of(SquareSet squares) { return static_cast<int>(squares.size()); }

// One side's pieces without the king. Bishops are "alike" if they are on the colour of the horde's.
struct Army {
  Army(const Board& board, Color color, SquareSet bishop_color)
      : pawns(count_of(board.pieces(color, 'P'))),
        knights(count_of(board.pieces(color, 'N'))),
        alike(count_of(board.pieces(color, 'B') & bishop_color)),
        unlike(count_of(board.pieces(color, 'B') - bishop_color)),
        rooks(count_of(board.pieces(color, 'R'))),
        queens(count_of(board.pieces(color, 'Q'))) {}

  [[nodiscard]] int bishops() const { return alike + unlike; }
  [[nodiscard]] int size() const { return pawns + knights + bishops() + rooks + queens; }

  int pawns;
  int knights;
  int alike;
  int unlike;
  int rooks;
  int queens;
};

bool lone_queen_mates(const Army& black) {
  return black.pawns + black.rooks > 0 || std::max(black.alike, black.unlike) >= 2;
}

bool lone_rook_mates(const Army& black) {
  return black.pawns >= 2 ||
         std::min(black.pawns, 1) + std::min(black.knights, 1) + std::min(black.rooks, 1) >= 2;
}

// The smothered mate needs three neighbours, of which at most one is a bishop of each colour.
bool lone_knight_mates(const Army& black) {
  const int kinds = std::min(black.pawns, 1) + std::min(black.knights, 1) +
                    std::min(black.bishops(), 1) + std::min(black.rooks, 1);
  const bool has_two_blockers = kinds >= 2 || black.pawns >= 2 || black.knights >= 2;
  const int most_of_a_color = std::max(black.alike, black.unlike);
  return black.size() >= 3 && has_two_blockers &&
         (most_of_a_color < 2 || black.size() - most_of_a_color >= 2);
}

bool one_piece_mates(const Army& horde, const Army& black) {
  if (horde.queens > 0) return lone_queen_mates(black);
  if (horde.pawns > 0) return lone_queen_mates(black) || lone_knight_mates(black);
  if (horde.rooks > 0) return lone_rook_mates(black);
  if (horde.knights > 0) return lone_knight_mates(black);
  return black.pawns + black.unlike >= 2;
}

bool two_pieces_mate(const Army& horde, const Army& black) {
  if (horde.rooks > 0) return horde.bishops() == 0 || black.size() > black.alike;
  if (horde.knights == 2) return black.pawns + black.knights + black.bishops() > 0;
  if (horde.knights == 1) return black.pawns + black.unlike > 0 || black.size() - black.alike >= 2;
  if (horde.unlike == 0) return black.pawns + black.knights + black.unlike >= 2;
  return black.pawns + black.bishops() > 0 || (black.knights > 0 && black.rooks + black.queens > 0);
}

}  // namespace

bool horde_can_mate(const Board& board) {
  const bool has_light_bishop = board.pieces(Color::white, 'B').intersects(SquareSet::light());
  const SquareSet bishop_color = has_light_bishop ? SquareSet::light() : ~SquareSet::light();
  Army horde{board, Color::white, bishop_color};
  const Army black{board, Color::black, bishop_color};
  // A third bishop on one colour adds nothing.
  horde.alike = std::min(horde.alike, 2);
  horde.unlike = std::min(horde.unlike, 2);

  if (horde.size() <= 1) return horde.size() == 1 && one_piece_mates(horde, black);
  if (horde.size() >= 4 || horde.pawns + horde.queens > 0) return true;
  if (horde.size() == 2) return two_pieces_mate(horde, black);
  return horde.alike < 2 || horde.knights == 0 || black.size() > 0;
}

}  // namespace luft::variants::detail
