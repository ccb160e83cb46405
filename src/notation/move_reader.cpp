// From the text of a move to a MovePattern.
#include <algorithm>
#include <luft/core/printable.hpp>
#include <luft/notation/move_text.hpp>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "notation/move_marks.hpp"
#include "notation/move_pattern.hpp"
#include "notation/piece_letters.hpp"
#include "notation/words.hpp"

namespace luft {
namespace {

using namespace detail;

bool is_file(char c) { return c >= 'a' && c <= 'h'; }
bool is_rank(char c) { return c >= '1' && c <= '8'; }

// ICCF numeric notation as coordinates: "5254" is e2e4, and a fifth digit names the promotion.
std::optional<std::string> from_numeric(std::string_view text) {
  if (text.size() < 4 || text.size() > 5 || !std::all_of(text.begin(), text.end(), is_rank))
    return std::nullopt;
  const auto file = [](char digit) { return static_cast<char>(digit - '1' + 'a'); };
  std::string move{file(text[0]), text[1], file(text[2]), text[3]};
  if (text.size() == 4) return move;
  if (text[4] > '4') return std::nullopt;
  return move + "qrbn"[text[4] - '1'];
}

// A move taken apart from its end, where nothing is ambiguous.
struct Parts {
  std::string_view head;  // the piece, the origin, both or neither
  bool captures = false;
  bool shouted = false;  // the destination's file is a capital
  int to = 0;
  std::optional<PieceType> promotion;
};

std::optional<PieceType> read_promotion(std::string_view text, Language language, bool is_uci) {
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  if (text.starts_with('=') || text.starts_with('/')) text.remove_prefix(1);
  text = trimmed(text);
  if (text.size() != 1) {
    const auto piece = take_piece_sign(text, language);
    return text.empty() ? piece : std::nullopt;
  }
  // UCI's letters are English in every language.
  const auto native = piece_for_letter(to_upper(text[0]), language);
  const auto english = piece_for_letter(to_upper(text[0]), Language::english);
  if (is_uci && english && is_promotion_piece(*english)) return english;
  return native && (is_promotion_piece(*native) || !is_lower(text[0])) ? native : english;
}

std::optional<Parts> split(std::string_view text, const MoveTextOptions& options) {
  const std::size_t rank_at = text.find_last_of("12345678");
  if (rank_at == std::string_view::npos || rank_at == 0) return std::nullopt;
  const auto to = Square::from_name(text.substr(rank_at - 1, 2));
  if (!to) return std::nullopt;

  Parts parts;
  parts.to = to->index();
  parts.shouted = is_upper(text[rank_at - 1]);
  if (parts.shouted && options.strict_case) return std::nullopt;
  if (const std::string_view tail = trimmed(text.substr(rank_at + 1)); !tail.empty()) {
    const bool is_uci = text.size() == 5 && rank_at == 3 && is_rank(text[1]) && is_lower(tail[0]);
    parts.promotion = read_promotion(tail, options.language, is_uci);
    if (!parts.promotion) return std::nullopt;
  }
  parts.head = trimmed(text.substr(0, rank_at - 1));
  parts.captures = remove_suffix(parts.head, "x") || remove_suffix(parts.head, "X") ||
                   remove_suffix(parts.head, ":");
  if (!parts.captures && parts.head.size() > 1) remove_suffix(parts.head, "-");
  parts.head = trimmed(parts.head);
  return parts;
}

// `origin` is what follows the piece's letter: a file, a rank, both or neither.
std::optional<MovePattern> pattern_for(std::optional<PieceType> piece, std::string_view origin,
                                       const Parts& parts, bool strict_case) {
  MovePattern pattern{piece, all_squares, parts.to, parts.promotion};
  origin = trimmed(origin);
  const char file = origin.empty() ? ' ' : strict_case ? origin[0] : to_lower(origin[0]);
  if (is_file(file)) {
    pattern.origins &= file_bits(file - 'a');
    origin.remove_prefix(1);
  }
  if (origin.size() == 1 && is_rank(origin[0]) && (piece || is_file(file))) {
    pattern.origins &= rank_bits(origin[0] - '1');
  } else if (!origin.empty()) {
    return std::nullopt;
  }

  if (!piece && has_several(pattern.origins)) pattern.piece = PieceType::pawn;
  if (pattern.piece == PieceType::pawn && !is_file(file)) {
    const Bitboard own_file = file_bits(parts.to % 8);
    pattern.origins &= parts.captures ? ~own_file : own_file;
  }
  if (pattern.origins == 0) return std::nullopt;
  return pattern;
}

// The first letter may name a piece, a file, or (as b does) either.
struct Readings {
  std::optional<MovePattern> as_piece;
  std::optional<MovePattern> as_file;
};

Readings read_head(const Parts& parts, const MoveTextOptions& options) {
  const bool strict = options.strict_case;
  std::string_view head = parts.head;
  if (const auto piece = take_piece_sign(head, options.language)) {
    return {pattern_for(piece, head, parts, strict), std::nullopt};
  }
  Readings readings{std::nullopt, pattern_for(std::nullopt, head, parts, strict)};
  if (head.empty()) return readings;
  // A pawn is named by its file only when it captures, so "Dd4" and "Cf3" are no pawn's moves.
  const int files_apart = to_lower(head[0]) - 'a' - parts.to % 8;
  if (head.size() == 1 && files_apart != 1 && files_apart != -1) readings.as_file.reset();
  if (const auto piece = piece_for_letter(to_upper(head[0]), options.language)) {
    readings.as_piece = pattern_for(piece, head.substr(1), parts, strict);
  }
  return readings;
}

// Whether the pieces named could not make such a move on any board.
bool is_far_off(const Result<Move>& move) {
  return !move && (move.error().code() == ErrorCode::no_piece ||
                   move.error().code() == ErrorCode::wrong_pattern);
}

Result<Move> first_that_fits(const State& state, const MovePattern& first,
                             const MovePattern& second) {
  Result<Move> move = resolve(state, first);
  if (!is_far_off(move)) return move;
  Result<Move> other = resolve(state, second);
  return other ? other : move;
}

// "bxc3" is a pawn's, but the player who meant the bishop deserves a hint.
Result<Move> as_pawn_only(const Position& position, const MovePattern& pawn,
                          const MovePattern& piece, Language language) {
  Result<Move> move = resolve(Access::state(position), pawn);
  if (move) return move;
  const Result<Move> other = resolve(Access::state(position), piece);
  if (!other) return move;
  return move.error().with_message(concat(move.error().message(), " For the ", other->piece(),
                                          ", write ", to_san(position, *other, language), "."));
}

Result<Move> choose(const Position& position, const Parts& parts, const MovePattern& as_piece,
                    const MovePattern& as_file, const MoveTextOptions& options) {
  const State& state = Access::state(position);
  const bool capital = is_upper(parts.head[0]);
  if (!as_file.piece) {  // "b1c3" or "B1c3"
    if (!capital) return resolve(state, as_file);
    return parts.shouted ? first_that_fits(state, as_file, as_piece)
                         : first_that_fits(state, as_piece, as_file);
  }

  if (capital && !parts.shouted) return resolve(state, as_piece);
  if (!capital) {
    if (!parts.captures && !options.strict_case) {  // "bc4"
      Result<Move> by_pawn = resolve(state, as_file);
      return is_far_off(by_pawn) ? resolve(state, as_piece) : by_pawn;
    }
    return as_pawn_only(position, as_file, as_piece, options.language);
  }

  // "BXC3": all in capitals, so the case says nothing.
  Result<Move> by_piece = resolve(state, as_piece);
  Result<Move> by_pawn = resolve(state, as_file);
  if (!by_piece || !by_pawn) return by_pawn ? by_pawn : by_piece;
  const SquareSet both{by_piece->from(), by_pawn->from()};
  return Error{ErrorCode::ambiguous_move,
               concat("That could be ", describe_pieces(state, both.bits(), "or"), ": write ",
                      to_san(position, *by_piece, options.language), " or ",
                      to_san(position, *by_pawn, options.language), "."),
               both};
}

// The commonest forms of English SAN, such as "e4", "exd5+", "Nf3" and "Nxf3", which need none of
// the care above. The pattern is the one that they would get there.
std::optional<MovePattern> plain_san(std::string_view text) {
  if (text.ends_with('+')) text.remove_suffix(1);
  const std::size_t size = text.size();
  if (size < 2 || size > 4 || !is_file(text[size - 2]) || !is_rank(text[size - 1]))
    return std::nullopt;
  if (size == 4 && text[1] != 'x') return std::nullopt;
  const int file = text[size - 2] - 'a';
  const int to = 8 * (text[size - 1] - '1') + file;
  if (size > 2 && is_upper(text[0])) {
    const auto piece = ColoredPiece::from_letter(text[0]);
    if (!piece || piece->type() == PieceType::pawn) return std::nullopt;
    return MovePattern{piece->type(), all_squares, to, std::nullopt};
  }
  const int origin = text[0] - 'a';
  if (size == 3 || !is_file(text[0]) || (size == 4 && std::abs(origin - file) != 1))
    return std::nullopt;
  return MovePattern{PieceType::pawn, file_bits(origin), to, std::nullopt};
}

Error not_a_move(std::string_view text, Language language) {
  // On a screen, nothing shows what is wrong with such a letter.
  const std::string latin = with_latin_letters(text.substr(0, longest_move));
  const std::string_view stranger =
      language == Language::russian ? "" : first_cyrillic_letter(latin);
  return {
      ErrorCode::invalid_notation,
      concat(quoted_excerpt(trimmed(text)), " is not a move",
             stranger.empty() ? ""
                              : concat(": its ", quoted_excerpt(stranger), " is a Cyrillic letter"),
             ". Moves look like e4, ", piece_sign(PieceType::knight, language),
             "f3, e2e4 or O-O.")};
}

}  // namespace

Result<Move> parse_move(const Position& position, std::string_view text,
                        const MoveTextOptions& options) {
  if (const auto pattern = options.language == Language::english ? plain_san(text) : std::nullopt) {
    // A refusal may deserve a hint, which the long way gives.
    if (Result<Move> move = resolve(Access::state(position), *pattern)) return move;
  }
  if (text.size() > longest_move) return not_a_move(text, options.language);
  const std::string repaired =
      is_ascii(text) ? std::string{} : with_latin_letters(plain_punctuation(text));
  const std::string_view move = without_marks(repaired.empty() ? text : repaired);
  if (const auto side = read_castling(move)) return position.find_castling(*side);

  const std::optional<std::string> coordinates = from_numeric(move);
  const auto parts = split(coordinates ? std::string_view{*coordinates} : move, options);
  if (!parts) return not_a_move(text, options.language);
  const auto [as_piece, as_file] = read_head(*parts, options);
  if (as_piece && as_file) return choose(position, *parts, *as_piece, *as_file, options);
  if (as_piece) return resolve(Access::state(position), *as_piece);
  if (as_file) return resolve(Access::state(position), *as_file);
  return not_a_move(text, options.language);
}

}  // namespace luft
