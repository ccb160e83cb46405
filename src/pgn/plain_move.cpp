#include "pgn/plain_move.hpp"

#include "core/text.hpp"
#include "notation/piece_letters.hpp"
#include "pgn/word.hpp"

namespace luft::detail {
namespace {

bool is_file(char c) { return c >= 'a' && c <= 'h'; }
bool is_rank(char c) { return c >= '1' && c <= '8'; }

// Reads the "b", "1x" or "g1" of a move: all between the piece and the destination.
bool read_origin(std::string_view origin, PlainMove& move) {
  const bool captures = origin.ends_with('x');
  if (captures) origin.remove_suffix(1);
  const bool names_file = !origin.empty() && is_file(origin.front());
  if (names_file) {
    move.origin_files = static_cast<std::uint8_t>(1U << (origin.front() - 'a'));
    origin.remove_prefix(1);
  }
  if (move.piece == PieceType::pawn) {
    if (!names_file) move.origin_files = static_cast<std::uint8_t>(1U << move.to % 8);
    return origin.empty() && captures == names_file;
  }
  if (origin.size() != 1 || !is_rank(origin.front())) return origin.empty();
  move.first_origin_rank = move.last_origin_rank = static_cast<std::uint8_t>(origin.front() - '1');
  return true;
}

}  // namespace

PlainMove PlainMoveCache::decode(std::string_view word) const noexcept {
  PlainMove move;
  if (word.ends_with('!') || word.ends_with('?')) {
    const std::size_t sign_at = word.find_first_of("!?");
    move.nag = static_cast<std::uint8_t>(nag_for_sign(word.substr(sign_at)).value_or(0));
    if (move.nag == 0) return {};
    word = word.substr(0, sign_at);
  }
  if (word.ends_with('+') || word.ends_with('#')) word.remove_suffix(1);
  if (word == "O-O" || word == "O-O-O") {
    move.kind =
        word == "O-O" ? PlainMove::Kind::castle_kingside : PlainMove::Kind::castle_queenside;
    return move;
  }

  if (word.size() > 2 && word[word.size() - 2] == '=') {
    move.promotion = piece_for_letter(word.back(), language_).value_or(PieceType::pawn);
    if (!is_promotion_piece(move.promotion)) return {};
    word.remove_suffix(2);
  }
  if (!word.empty() && is_upper(word.front())) {
    move.piece = piece_for_letter(word.front(), language_).value_or(PieceType::pawn);
    if (move.piece == PieceType::pawn) return {};
    word.remove_prefix(1);
  }
  if (word.size() < 2 || !is_file(word[word.size() - 2]) || !is_rank(word.back())) return {};
  move.to = static_cast<std::uint8_t>((word.back() - '1') * 8 + (word[word.size() - 2] - 'a'));

  const bool must_promote = move.piece == PieceType::pawn && has(rank_1 | rank_8, move.to);
  if (must_promote != is_promotion_piece(move.promotion)) return {};
  if (!read_origin(word.substr(0, word.size() - 2), move)) return {};
  move.kind = PlainMove::Kind::piece;
  return move;
}

}  // namespace luft::detail
