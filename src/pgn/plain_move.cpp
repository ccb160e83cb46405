#include "pgn/plain_move.hpp"

#include <optional>

#include "core/text.hpp"
#include "notation/piece_letters.hpp"
#include "pgn/word.hpp"

namespace luft::detail {
namespace {

bool is_file(char c) { return c >= 'a' && c <= 'h'; }
bool is_rank(char c) { return c >= '1' && c <= '8'; }

// Reads all between the piece and the destination, such as "b" or "1x".
std::optional<int> read_origin(std::string_view text, PieceType piece, int to) {
  const bool captures = text.ends_with('x');
  if (captures) text.remove_suffix(1);
  if (piece == PieceType::pawn) {
    if (text.empty() && !captures) return 1 + to % 8;
    if (!captures || text.size() != 1 || !is_file(text[0]) || text[0] - 'a' == to % 8)
      return std::nullopt;
  }
  if (text.empty()) return 0;
  if (text.size() == 1 && is_file(text[0])) return 1 + text[0] - 'a';
  if (text.size() == 1 && is_rank(text[0])) return 9 + text[0] - '1';
  return std::nullopt;
}

}  // namespace

Move PlainMove::play_rare(State& state) const noexcept {
  const Color us = state.turn;
  Move move{};
  if (kind == Kind::castle_kingside || kind == Kind::castle_queenside) {
    const auto side =
        kind == Kind::castle_kingside ? CastlingSide::kingside : CastlingSide::queenside;
    move = legal_castling(state, us, side).value_or(Move{});
  } else {
    const PieceType piece =
        kind == Kind::promotion ? PieceType::pawn : static_cast<PieceType>(kind);
    const Bitboard candidates = pieces_reaching(state, us, piece, to) & named_origins[origin];
    const Bitboard legal = legal_origins(state, us, piece, candidates, to);
    if (legal != 0 && !has_several(legal))
      move = move_to(state, us, piece, lowest(legal), to, promotion);
  }
  if (move != Move{}) apply(state, us, move);
  return move;
}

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
  PieceType piece = PieceType::pawn;
  if (!word.empty() && is_upper(word.front())) {
    piece = piece_for_letter(word.front(), language_).value_or(PieceType::pawn);
    if (piece == PieceType::pawn) return {};
    word.remove_prefix(1);
  }
  if (word.size() < 2 || !is_file(word[word.size() - 2]) || !is_rank(word.back())) return {};
  move.to = static_cast<std::uint8_t>((word.back() - '1') * 8 + (word[word.size() - 2] - 'a'));

  const bool must_promote = piece == PieceType::pawn && has(rank_1 | rank_8, move.to);
  if (must_promote != is_promotion_piece(move.promotion)) return {};
  const std::optional<int> origin = read_origin(word.substr(0, word.size() - 2), piece, move.to);
  if (!origin) return {};
  move.origin = static_cast<std::uint8_t>(*origin);
  move.kind = must_promote ? PlainMove::Kind::promotion : static_cast<PlainMove::Kind>(piece);
  return move;
}

}  // namespace luft::detail
