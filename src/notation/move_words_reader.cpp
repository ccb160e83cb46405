// From a move as it is spoken to the one legal move that fits.
#include <algorithm>
#include <functional>
#include <luft/core/printable.hpp>
#include <luft/notation/move_words.hpp>

#include "notation/move_pattern.hpp"
#include "notation/words.hpp"

namespace luft {
namespace {

using namespace detail;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

std::optional<PieceType> piece_called(std::string_view word) {
  for (int type = 0; type < 6; ++type) {
    if (word == to_string(static_cast<PieceType>(type))) return static_cast<PieceType>(type);
  }
  return std::nullopt;
}

// What was said, word by word. Anything may be missing.
struct SpokenMove {
  // False if the word has no place in a move.
  bool hear(std::string_view word) {
    if (const auto square = Square::from_name(word)) {
      if (from && to) return false;
      if (to) from = to;
      to = square;
      return true;
    }
    if (word.size() == 1 && word[0] >= 'b' && word[0] <= 'h')
      return !std::exchange(file, word[0] - 'a');
    if (const auto type = piece_called(word)) return hear_piece(*type);
    if (is_one_of(word, {"castle", "castles", "castling"})) return castles = true;
    if (is_one_of(word, {"take", "takes", "capture", "captures", "x"})) {
      if (to) from = std::exchange(to, std::nullopt);
      is_order_to_take = word == "take";
      return captures = true;
    }
    // "Take back" asks for an undo.
    if (word == "back") return !is_order_to_take;
    if (is_one_of(word, {"promote", "promotes", "promoting"})) return promotes = true;
    if (word == "passant") return en_passant = true;
    if (is_one_of(word, {"kingside", "short"})) side = CastlingSide::kingside;
    if (is_one_of(word, {"queenside", "long"})) side = CastlingSide::queenside;
    if (const auto type = promotion_from_name(word); type && promotes) promotion = type;
    return is_one_of(word,
                     {"kingside", "short", "queenside", "long", "side", "to", "on", "from", "the",
                      "a", "my", "and", "en", "move", "moves", "check", "mate", "checkmate"}) ||
           (promotes && promotion);
  }

  bool hear_piece(PieceType type) {
    std::optional<PieceType>& role = promotes || to ? promotion : captures ? victim : piece;
    return !std::exchange(role, type);
  }

  [[nodiscard]] bool fits(const Position& position, Move move) const {
    const std::optional<PieceType> taken = position.captured_by(move);
    return (!piece || piece == move.piece()) && (!from || from == move.from()) &&
           (!file || file == move.from().file()) && (!to || to == move.to()) &&
           (!captures || taken) && (!victim || victim == taken) &&
           (!en_passant || move.is_en_passant()) && (!promotes || move.promotion()) &&
           move.promotion().value_or(PieceType::queen) == promotion.value_or(PieceType::queen) &&
           (!promotion || move.promotion()) &&
           (castles == move.is_castling() || (to && move.is_castling()));
  }

  std::optional<PieceType> piece;
  std::optional<PieceType> victim;
  std::optional<PieceType> promotion;
  std::optional<Square> from;
  std::optional<Square> to;
  std::optional<int> file;  // of the piece. An "a" would be the article
  std::optional<CastlingSide> side;
  bool is_order_to_take = false;
  bool captures = false;
  bool castles = false;
  bool promotes = false;
  bool en_passant = false;
};

std::optional<SpokenMove> spoken_move_in(std::string_view text) {
  constexpr std::size_t longest = 100;
  if (text.size() > longest) return std::nullopt;
  std::string plain;
  for (const char c : lower_case(text)) {
    plain += c == '='
                 ? " promotes "
                 : std::string(
                       1, std::string_view{",.-!+#"}.find(c) == std::string_view::npos ? c : ' ');
  }
  SpokenMove spoken;
  std::string_view rest = plain;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    if (!spoken.hear(word)) return std::nullopt;
  }
  // Many people call the rook a castle.
  if (spoken.castles && (spoken.to || spoken.captures) && !spoken.piece) {
    spoken.castles = false;
    spoken.piece = PieceType::rook;
  }
  if (spoken.castles && !spoken.to && !spoken.captures) {
    // As in "queen side castle" and "castle rook".
    if (!spoken.side && spoken.piece == PieceType::queen) spoken.side = CastlingSide::queenside;
    if (!spoken.side && spoken.piece == PieceType::king && plain.find("side") != std::string::npos)
      spoken.side = CastlingSide::kingside;
    spoken.piece.reset();
  }
  const bool says_enough =
      spoken.to || spoken.captures || spoken.castles || spoken.en_passant || spoken.promotes;
  return says_enough && (spoken.castles || !spoken.side) ? std::optional{spoken} : std::nullopt;
}

// The usual reasons where the words name a square, since those say what is in the way.
Error why_none_fits(const Position& position, const SpokenMove& spoken) {
  if (spoken.castles) {
    const Result<Move> castling = position.find_castling(CastlingSide::kingside);
    if (!castling) return castling.error();
  }
  if (spoken.to && (spoken.piece || spoken.from)) {
    const Result<Move> move =
        resolve(Access::state(position),
                {spoken.piece, spoken.from ? bit(spoken.from->index()) : all_squares,
                 spoken.to->index(), spoken.promotion});
    if (!move) return move.error();
  }
  const std::string deed = spoken.en_passant                     ? "capture en passant"
                           : spoken.victim                       ? concat("take a ", *spoken.victim)
                           : spoken.captures                     ? "take anything"
                           : spoken.promotes || spoken.promotion ? "promote"
                                                                 : "move";
  return {ErrorCode::no_piece,
          concat("No ", spoken.piece ? to_string(*spoken.piece) : "piece", " can ", deed,
                 spoken.to ? concat(" on ", *spoken.to) : "", '.')};
}

}  // namespace

Result<Move> parse_move_words(const Position& position, std::string_view words,
                              std::optional<Move> last_move) {
  std::optional<SpokenMove> spoken = spoken_move_in(words);
  if (!spoken) {
    return Error{ErrorCode::invalid_notation,
                 concat(quoted_excerpt(trimmed(words)),
                        " is not a move in words, such as \"knight to f3\".")};
  }
  if (spoken->side) return position.find_castling(*spoken->side);
  if (spoken->to && !spoken->piece && !spoken->from && !spoken->captures)
    spoken->piece = PieceType::pawn;

  std::vector<Move> moves;
  for (const Move move : position.legal_moves()) {
    if (spoken->fits(position, move)) moves.push_back(move);
  }
  if (moves.empty()) return why_none_fits(position, *spoken);
  const auto is_recapture = [&](Move move) { return last_move && move.to() == last_move->to(); };
  if (spoken->captures && std::any_of(moves.begin(), moves.end(), is_recapture))
    std::erase_if(moves, std::not_fn(is_recapture));
  if (moves.size() > 1) {
    std::vector<std::string> names;
    names.reserve(moves.size());
    for (const Move move : moves) names.push_back(to_san(position, move));
    return Error{ErrorCode::ambiguous_move, concat("That could be ", joined(names, " or "), '.')};
  }
  const Move move = moves.front();
  return move.promotion() && !spoken->promotion ? position.find_move(move.from(), move.to()) : move;
}

}  // namespace luft
