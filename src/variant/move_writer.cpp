#include <algorithm>
#include <luft/variant/notation.hpp>
#include <ostream>

#include "variant/castling_gesture.hpp"
#include "variant/tables.hpp"

namespace luft::variants {
namespace {

using namespace detail;

// SAN leaves out the letter of the usual pawn, and of no other.
bool has_no_letter(const Position& position, Move move) {
  return move.piece() == 'P' && Access::tables(position).kind('P').is_pawn;
}

// As much of the origin as tells the move from those of its kind to the same square.
std::string origin_text(Move move, const std::vector<Move>& legal_moves, bool is_pawn_move) {
  const Square from = *move.from();
  bool has_rival = false;
  bool shares_file = false;
  bool shares_rank = false;
  for (const Move other : legal_moves) {
    if (other.piece() != move.piece() || other.to() != move.to() || other.is_castling() ||
        other.from().value_or(from) == from) {
      continue;
    }
    has_rival = true;
    shares_file = shares_file || other.from()->file() == from.file();
    shares_rank = shares_rank || other.from()->rank() == from.rank();
  }
  const std::string name = to_string(from);
  // "bb3" would be read as a bishop's move.
  const bool looks_lettered = is_pawn_move && !move.is_capture() && from.file() == move.to().file();
  if (has_rival && !shares_file && looks_lettered) return name;
  const bool needs_file = is_pawn_move && move.is_capture();
  if (shares_file) return shares_rank || needs_file ? name : name.substr(1);
  return has_rival || needs_file ? name.substr(0, 1) : "";
}

std::string coordinates(Move move, Square to) {
  if (move.is_drop()) return concat(move.piece(), '@', to);
  std::string text = concat(*move.from(), to);
  if (move.promotion()) text += luft::detail::to_lower(*move.promotion());
  return text;
}

std::string_view castling_sign(Move move) {
  return move.castling_side() == CastlingSide::kingside ? "O-O" : "O-O-O";
}

std::string_view check_sign(const Position& before, Move move) {
  Position after = before;
  after.play_unchecked(move);
  const std::optional<Outcome> ended = after.outcome();
  if (ended && ended->winner() == before.turn()) return "#";
  return after.is_check() ? "+" : "";
}

}  // namespace

std::string to_san(const Position& position, Move move) {
  const std::vector<Move> legal_moves = position.legal_moves();
  if (std::find(legal_moves.begin(), legal_moves.end(), move) == legal_moves.end()) {
    return concat("<illegal ", coordinates(move, move.to()), ">");
  }
  if (move.is_castling()) return concat(castling_sign(move), check_sign(position, move));

  const bool is_pawn_move = has_no_letter(position, move);
  std::string text = is_pawn_move ? "" : std::string{move.piece()};
  text += move.is_drop() ? "@" : origin_text(move, legal_moves, is_pawn_move);
  text += concat(move.is_capture() ? "x" : "", move.to());
  if (move.promotion()) text += concat('=', *move.promotion());
  return concat(text, check_sign(position, move));
}

std::string to_uci(const Position& position, Move move) {
  return coordinates(move, gesture_target(position, move));
}

std::string to_movetext(const Position& start, std::span<const Move> moves) {
  std::string text;
  Position position = start;
  for (const Move move : moves) {
    const bool by_white = position.turn() == Color::white;
    if (by_white || text.empty()) {
      text += concat(text.empty() ? "" : " ", position.fullmove_number(), by_white ? "." : "...");
    }
    text += ' ' + to_san(position, move);
    if (!position.play(move)) break;
  }
  return text;
}

std::ostream& operator<<(std::ostream& out, Move move) {
  return move.is_castling() ? out << castling_sign(move) : out << coordinates(move, move.to());
}

}  // namespace luft::variants
