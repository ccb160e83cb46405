// From the text of a move to a MovePattern.
#include <cstdlib>
#include <luft/core/printable.hpp>

#include "core/utf8.hpp"
#include "notation/move_marks.hpp"
#include "notation/piece_letters.hpp"
#include "variant/move_pattern.hpp"
#include "variant/tables.hpp"

namespace luft::variants {
namespace {

using namespace detail;
using luft::detail::is_lower;
using luft::detail::is_upper;
using luft::detail::to_lower;
using luft::detail::to_upper;

// A move taken apart from its end, where nothing is ambiguous.
struct MoveParts {
  std::string_view head;  // the piece, the origin, both or neither
  std::string_view destination;
  std::string_view promotion;
  bool says_capture = false;
};

std::optional<MoveParts> split_move(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t last_digit = text.find_last_of(digits);
  const std::size_t file_at = text.find_last_not_of(digits, last_digit);
  if (last_digit == std::string_view::npos || file_at == std::string_view::npos)
    return std::nullopt;

  MoveParts parts{text.substr(0, file_at), text.substr(file_at, last_digit + 1 - file_at),
                  text.substr(last_digit + 1)};
  for (; parts.head.find_last_of("-x: ") == parts.head.size() - 1 && !parts.head.empty();
       parts.head.remove_suffix(1)) {
    parts.says_capture = parts.says_capture || parts.head.back() == 'x' || parts.head.back() == ':';
  }
  const std::size_t first = parts.promotion.find_first_not_of("=/( ");
  const std::size_t last = parts.promotion.find_last_not_of(')');
  if (first <= last && last != std::string_view::npos) {
    parts.promotion = parts.promotion.substr(first, last + 1 - first);
  }
  return parts;
}

class PatternReader {
 public:
  PatternReader(const Position& position, const MoveTextOptions& options)
      : tables_(Access::tables(position)), options_(options) {}

  // What the text may mean, likeliest first: "bc4" is a pawn's capture, or else a bishop's move.
  [[nodiscard]] std::vector<MovePattern> readings(const MoveParts& parts) const {
    const std::optional<Square> to = Square::from_name(parts.destination);
    if (!to || (options_.strict_case && is_upper(parts.destination.front()))) return {};
    MovePattern bare{.to = *to, .says_capture = parts.says_capture};
    if (std::string_view choice = parts.promotion; !choice.empty()) {
      // UCI's small letters are English in every language.
      bare.promotion =
          take_piece(choice, is_lower(choice[0]) ? Language::english : options_.language);
      if (!bare.promotion || !choice.empty()) return {};
    }

    std::vector<MovePattern> patterns;
    for (const Head head : meanings(parts, *to)) {
      head == Head::piece ? add_lettered(bare, parts.head, patterns)
                          : add_unlettered(bare, parts.head, patterns);
    }
    return patterns;
  }

 private:
  enum class Head : std::uint8_t { piece, origin };

  // What the text starts with. One that is a plain move of one sort is never taken for the other,
  // or a slip would play a move that was not meant.
  [[nodiscard]] std::vector<Head> meanings(const MoveParts& parts, Square to) const {
    const char first = parts.head.empty() ? ' ' : parts.head.front();
    const std::optional<Square> from = Square::from_name(parts.head);
    const bool is_square = from && tables_.squares.contains(*from);
    if (is_upper(first)) {
      if (options_.strict_case || !is_square) return {Head::piece};                 // "Cc3"
      if (is_lower(parts.destination.front())) return {Head::piece, Head::origin};  // "B1c3"
    } else if (is_lower(first)) {
      if (options_.strict_case || is_square) return {Head::origin};  // "b1c3"
      const int files_apart = parts.head.size() == 1 ? std::abs(first - 'a' - to.file()) : -1;
      if (files_apart == 1 && parts.says_capture) return {Head::origin};  // "bxc3"
      if (files_apart == 0 && !parts.says_capture && tables_.has_kind(to_upper(first))) {
        return {Head::piece};  // "cc3"
      }
    }
    return {Head::origin, Head::piece};
  }

  // Takes a letter in either case, or a symbol, off the front of `text`.
  std::optional<char> take_piece(std::string_view& text, Language language) const {
    const auto letter_of = [](PieceType type) {
      return luft::ColoredPiece{Color::white, type}.letter();
    };
    if (text.empty()) return std::nullopt;
    if (const auto type = luft::detail::take_piece_sign(text, language)) return letter_of(*type);
    if (const char capital = to_upper(text.front()); is_upper(capital)) {
      text.remove_prefix(1);
      const std::optional<PieceType> type = luft::detail::piece_for_letter(capital, language);
      return type ? letter_of(*type) : capital;
    }
    for (const Kind& kind : tables_.kinds) {
      for (const std::string& symbol : kind.symbols) {
        if (symbol.size() == 1 || !text.starts_with(symbol)) continue;
        text.remove_prefix(symbol.size());
        return kind.letter;
      }
    }
    return std::nullopt;
  }

  // Nothing, a file, a rank or a square.
  [[nodiscard]] std::optional<SquareSet> read_origins(std::string_view text) const {
    if (text.empty()) return SquareSet::all();
    if (options_.strict_case && is_upper(text.front())) return std::nullopt;
    if (const std::optional<Square> square = Square::from_name(text)) return SquareSet{*square};
    const SquareSet line =
        luft::detail::is_digit(text.front())
            ? SquareSet::rank(luft::detail::parse_count(text).value_or(0) - 1)
            : SquareSet::file(text.size() == 1 ? to_lower(text.front()) - 'a' : -1);
    return line.intersects(tables_.squares) ? std::optional{line} : std::nullopt;
  }

  void add(MovePattern pattern, std::string_view origin, std::vector<MovePattern>& patterns) const {
    pattern.is_drop = origin == "@";
    const std::optional<SquareSet> origins = read_origins(pattern.is_drop ? "" : origin);
    if (!origins || (pattern.is_drop && pattern.promotion)) return;
    pattern.origins = *origins;
    patterns.push_back(pattern);
  }

  void add_unlettered(MovePattern pattern, std::string_view head,
                      std::vector<MovePattern>& patterns) const {
    if (!Square::from_name(head)) pattern.piece = 'P';
    add(pattern, head, patterns);
  }

  void add_lettered(MovePattern pattern, std::string_view head,
                    std::vector<MovePattern>& patterns) const {
    // A small letter that is no piece's was hardly meant as one.
    const bool is_small = !head.empty() && is_lower(head.front());
    pattern.piece = take_piece(head, options_.language);
    if (pattern.piece && (!is_small || tables_.has_kind(*pattern.piece)))
      add(pattern, head, patterns);
  }

  const Tables& tables_;
  const MoveTextOptions& options_;
};

// Whether a refusal says only that no piece fits, so that another reading may have more to say.
bool is_uninformative(const Error& error) {
  return error.code() == ErrorCode::no_piece || error.code() == ErrorCode::wrong_pattern ||
         error.code() == ErrorCode::invalid_piece;
}

// A kind of piece whose letter the language has for another: Spanish "C" is no chancellor.
const Kind* hidden_by(Language language, const Tables& tables) {
  constexpr std::string_view chess_letters = "PNBRQK";
  for (const Kind& kind : tables.kinds) {
    const bool is_new = chess_letters.find(kind.letter) == std::string_view::npos;
    if (is_new && luft::detail::piece_for_letter(kind.letter, language)) return &kind;
  }
  return nullptr;
}

}  // namespace

Result<Move> parse_move(const Position& position, std::string_view text,
                        const MoveTextOptions& options) {
  const auto unreadable = [&] {
    return Error{ErrorCode::invalid_notation,
                 concat(quoted_excerpt(text), " is not a move. Write it as e4, Nf3, g1f3",
                        position.variant().rules().drops ? ", N@f3" : "", " or O-O.")};
  };
  if (const Kind* const hidden = hidden_by(options.language, Access::tables(position))) {
    return Error{
        ErrorCode::invalid_argument,
        concat(position.variant().name(), " cannot be read in ",
               capitalized(concat(options.language)), ", where the ", hidden->piece->name(),
               "'s letter ", hidden->letter, " means another piece.")};
  }
  if (text.size() > luft::detail::longest_move) return unreadable();
  const std::string plain = luft::detail::with_latin_letters(luft::detail::plain_punctuation(text));
  const std::string_view bare = luft::detail::without_marks(plain);
  if (const auto side = luft::detail::read_castling(bare)) return position.find_castling(*side);
  const std::optional<MoveParts> parts = split_move(bare);
  if (!parts) return unreadable();

  std::optional<Error> likeliest;
  for (const MovePattern& pattern : PatternReader{position, options}.readings(*parts)) {
    Result<Move> move = resolve(position, pattern);
    if (move || !is_uninformative(move.error())) return move;
    if (!likeliest) likeliest = move.error();
  }
  return likeliest ? std::move(*likeliest) : unreadable();
}

}  // namespace luft::variants
