#include <luft/notation/fen.hpp>

#include "core/text.hpp"

namespace luft {
namespace {

using namespace detail;

void write_placement(std::string& fen, const State& state) {
  for (int rank = 7; rank >= 0; --rank) {
    int next_file = 0;
    for (Bitboard pieces = state.occupied() & rank_bits(rank); pieces != 0;) {
      const int square = pop_lowest(pieces);
      if (square % 8 > next_file) fen += static_cast<char>('0' + square % 8 - next_file);
      fen += ColoredPiece{state.color_at(square), state.type_at(square)}.letter();
      next_file = square % 8 + 1;
    }
    if (next_file < 8) fen += static_cast<char>('0' + 8 - next_file);
    if (rank > 0) fen += '/';
  }
}

char castling_letter(const State& state, Color color, int rook, CastlingNotation notation) {
  const char file = static_cast<char>('a' + rook % 8);
  if (notation == CastlingNotation::shredder) return file;
  if (!state.chess960) return file == 'h' ? 'k' : file == 'a' ? 'q' : file;

  const Bitboard home = state.of(color) & relative_rank(color, 0);
  const Bitboard rooks = state.of(PieceType::rook) & home;
  const Bitboard king = state.kings & home;
  if (king == 0 || !has(rooks, rook)) return file;
  if (bit(rook) > king) return rook == highest(rooks) ? 'k' : file;
  return rook == lowest(rooks) ? 'q' : file;
}

void write_castling(std::string& fen, const State& state, CastlingNotation notation) {
  if ((state.castling & (rank_1 | rank_8)) == 0) fen += '-';
  for (const Color color : {Color::white, Color::black}) {
    for (Bitboard rooks = state.castling & relative_rank(color, 0); rooks != 0;) {
      const int rook = highest(rooks);
      rooks ^= bit(rook);
      const char letter = castling_letter(state, color, rook, notation);
      fen += color == Color::white ? to_upper(letter) : letter;
    }
  }
}

}  // namespace

std::string to_fen(const Setup& setup, CastlingNotation notation) {
  std::string fen;
  fen.reserve(90);
  write_placement(fen, Access::state(setup));
  fen += setup.turn() == Color::white ? " w " : " b ";
  write_castling(fen, Access::state(setup), notation);
  const auto en_passant = setup.en_passant();
  fen += concat(' ', en_passant ? to_string(*en_passant) : "-", ' ', setup.halfmove_clock(), ' ',
                setup.fullmove_number());
  return fen;
}

std::string to_fen(const Position& position, CastlingNotation notation) {
  return to_fen(position.setup(), notation);
}

}  // namespace luft
