#pragma once

#include <luft/core/position.hpp>
#include <string>
#include <string_view>

namespace luft {

/// How to read a FEN or an EPD record.
struct FenOptions {
  /// Read it as Chess960. That is on anyway if the castling rights are file letters, or if the
  /// pieces stand as in one of the 959 other starts.
  bool chess960 = false;
  /// If not null, receives a sentence for each castling right or en passant square that is dropped.
  Warnings* warnings = nullptr;
};

/// How to write castling rights.
enum class CastlingNotation : std::uint8_t {
  x_fen,     ///< KQkq, with a file letter only for an inner rook in Chess960
  shredder,  ///< always file letters: HAha
};

/// Reads a FEN, X-FEN or Shredder-FEN of at most 1,000 bytes. Fields may be missing from the end.
/// Fails with `invalid_fen` if it cannot be read, and `invalid_position` if it cannot be played.
Result<Position> parse_fen(std::string_view fen, const FenOptions& options = {});

/// Reads a FEN without asking whether it can be played.
Result<Setup> parse_setup(std::string_view fen, const FenOptions& options = {});

/// All six fields. A position's en passant square is written only if the capture is legal.
/// X-FEN does not say that a position is Chess960: read it back with `chess960` on, or write
/// `shredder`.
[[nodiscard]] std::string to_fen(const Position& position,
                                 CastlingNotation notation = CastlingNotation::x_fen);
[[nodiscard]] std::string to_fen(const Setup& setup,
                                 CastlingNotation notation = CastlingNotation::x_fen);

}  // namespace luft
