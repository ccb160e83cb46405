#pragma once

#include <luft/core/detail/state.hpp>
#include <luft/core/piece_type.hpp>
#include <luft/core/square_set.hpp>
#include <optional>

namespace luft {

/// Any arrangement of pieces, with the other fields of a FEN. Nothing is checked until
/// `Position::from_setup()`.
class Setup {
 public:
  /// An empty board, with White to play move 1.
  Setup() noexcept = default;

  /// What stands on `square`.
  [[nodiscard]] std::optional<ColoredPiece> piece_at(Square square) const noexcept {
    return state_.piece_at(square.index());
  }
  /// Puts `piece` on `square`, in place of whatever was there.
  void set_piece(Square square, ColoredPiece piece) noexcept {
    remove(square);
    state_.put(piece.color(), piece.type(), square.index());
  }
  /// Empties `square`.
  void remove(Square square) noexcept { state_.clear(detail::bit(square.index())); }

  /// Who is to move.
  [[nodiscard]] Color turn() const noexcept { return state_.turn; }
  void set_turn(Color color) noexcept { state_.turn = color; }

  /// The castling rights, as the squares of the rooks that have them.
  [[nodiscard]] SquareSet castling_rooks() const noexcept {
    return SquareSet::from_bits(state_.castling);
  }
  void set_castling_rooks(SquareSet rooks) noexcept { state_.castling = rooks.bits(); }

  /// The square that a pawn has just crossed in a double step.
  [[nodiscard]] std::optional<Square> en_passant() const noexcept { return en_passant_; }
  void set_en_passant(std::optional<Square> square) noexcept { en_passant_ = square; }

  /// The plies since the last capture or pawn move.
  [[nodiscard]] int halfmove_clock() const noexcept {
    return static_cast<int>(state_.halfmove_clock);
  }
  void set_halfmove_clock(int plies) noexcept {
    state_.halfmove_clock = static_cast<std::uint32_t>(plies);
  }

  /// The number of the move to be played. It starts at 1, and grows after Black's move.
  [[nodiscard]] int fullmove_number() const noexcept {
    return static_cast<int>(state_.fullmove_number);
  }
  void set_fullmove_number(int number) noexcept {
    state_.fullmove_number = static_cast<std::uint32_t>(number);
  }

  /// Whether king and rook may castle from any file.
  [[nodiscard]] bool is_chess960() const noexcept { return state_.chess960; }
  void set_chess960(bool chess960) noexcept { state_.chess960 = chess960; }

  friend bool operator==(const Setup&, const Setup&) noexcept = default;

 private:
  friend struct detail::Access;
  explicit Setup(const detail::State& state) noexcept : state_(state) { state_.en_passant = 0; }

  detail::State state_;
  std::optional<Square> en_passant_;  // unlike the state's, this one may be any square
};

}  // namespace luft
