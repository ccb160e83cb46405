#include "adjudication/mating_net.hpp"

#include <algorithm>
#include <bitset>

#include "adjudication/steps.hpp"
#include "core/single_move.hpp"

namespace luft::detail {
namespace {

// A mate on one square has up to nine tasks: to check the king, and to deny it each square around.
// Every piece stands on one square, and so does only some of them.
class MatingNet {
 public:
  MatingNet(const Mobility& mobility, Color winner, int king) noexcept
      : mobility_(mobility),
        winner_(winner),
        king_(king),
        walls_(mobility.walls() & ~bit(king)),
        tasks_(bit(king) | (king_attacks(king) & ~walls_ & ~mobility.guarded_by(winner))) {}

  bool can_close() noexcept {
    for (const Range& piece : mobility_.ranges()) {
      if (has(mobility_.walls(), piece.home)) continue;
      without_piece_ = size_;
      if (piece.color != winner_) {
        if (piece.type != PieceType::king) try_blocking(piece);
      } else if (piece.type == PieceType::king) {
        try_king(piece);
      } else if ((piece.attacks & tasks_) != 0) {
        try_attacking(piece);
      }
      if (is_known_[packed(tasks_)]) return true;
    }
    return false;
  }

 private:
  void try_blocking(const Range& piece) noexcept {
    for (Bitboard posts = piece.anywhere() & tasks_ & ~bit(king_); posts != 0;) {
      offer(bit(pop_lowest(posts)));
    }
  }

  void try_attacking(const Range& piece) noexcept {
    for (Bitboard posts = piece.squares & ~bit(king_); posts != 0;) {
      const int post = pop_lowest(posts);
      // A pawn checks only by moving.
      const bool is_idle = piece.type == PieceType::pawn && post == piece.home;
      offer(attacks_of(winner_, piece.type, post, walls_) & ~(is_idle ? bit(king_) : 0));
    }
    for (Bitboard posts = piece.promoted & ~bit(king_); posts != 0;) {
      const int post = pop_lowest(posts);
      offer(queen_attacks(post, walls_));
      offer(knight_attacks(post));
    }
  }

  void try_king(const Range& piece) noexcept {
    Bitboard posts = (piece.squares | piece.dead_ends) & king_steps(tasks_) &
                     ~(bit(king_) | king_attacks(king_));
    if (mobility_.has_only_king_moves(opposite(winner_))) posts &= possible_after_king_step(piece);
    while (posts != 0) offer(king_attacks(pop_lowest(posts)));
  }

  // The loser's king has just stepped from a square that the winner's did not attack. To attack it
  // now, the winner's king must have made the last move, and so uncovered the check or castled.
  [[nodiscard]] Bitboard possible_after_king_step(const Range& own_king) const noexcept {
    Bitboard far_enough = 0;
    for (Bitboard origins = king_attacks(king_) & mobility_.king(opposite(winner_)).squares;
         origins != 0;) {
      far_enough |= ~king_attacks(pop_lowest(origins));
    }
    Bitboard screens = 0;
    for (const Range& piece : mobility_.ranges()) {
      if (piece.color != winner_ || piece.type == PieceType::king) continue;
      if (piece.type == PieceType::rook && !has(mobility_.walls(), piece.home)) return all_squares;
      if (piece.type == PieceType::bishop) screens |= piece.squares & bishop_attacks(king_, walls_);
      if (piece.type == PieceType::queen || piece.promoted != 0) {
        screens |= piece.anywhere() & queen_attacks(king_, walls_);
      }
    }
    return far_enough | king_steps(screens & own_king.squares & far_enough & ~king_attacks(king_));
  }

  // The nine squares, as the bits of a number.
  [[nodiscard]] unsigned packed(Bitboard squares) const noexcept {
    const Bitboard rows = std::rotr(squares, king_ - 9);
    return static_cast<unsigned>((rows & 7) | (rows >> 5 & 070) | (rows >> 10 & 0700));
  }

  // The piece in hand could see to these squares.
  void offer(Bitboard squares) noexcept {
    const unsigned done = packed(squares & tasks_);
    for (std::size_t index = 0; index < without_piece_ && done != 0; ++index) {
      const unsigned together = shares_[index] | done;
      if (is_known_[together]) continue;
      is_known_[together] = true;
      shares_[size_++] = static_cast<std::uint16_t>(together);
    }
  }

  const Mobility& mobility_;
  Color winner_;
  int king_;
  Bitboard walls_;
  Bitboard tasks_;
  // Each set of tasks that the pieces so far can do at once.
  std::array<std::uint16_t, 512> shares_{};
  std::size_t size_ = 1;
  std::size_t without_piece_ = 1;
  std::bitset<512> is_known_{1};
};

bool has_mate_in_one(const Position& position) noexcept {
  const MoveList moves = position.legal_moves();
  return std::any_of(moves.begin(), moves.end(), [&](Move move) {
    Position next = position;
    next.play_unchecked(move);
    return next.is_checkmate();
  });
}

}  // namespace

bool is_mate_out_of_reach(const Position& position, const Mobility& mobility,
                          Color winner) noexcept {
  Bitboard checks = 0;
  for (const Range& piece : mobility.ranges()) {
    const bool can_check = piece.type != PieceType::king && !has(mobility.walls(), piece.home);
    if (piece.color == winner && can_check) checks |= piece.attacks;
  }
  const Range& king = mobility.king(opposite(winner));
  for (Bitboard squares = checks & king.squares; squares != 0;) {
    if (MatingNet{mobility, winner, pop_lowest(squares)}.can_close()) return false;
  }
  // The nets are for mates that come after a move by each side.
  return position.turn() == winner ? !has_mate_in_one(position) : !position.is_checkmate();
}

}  // namespace luft::detail
