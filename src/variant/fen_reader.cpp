#include "variant/fen_reader.hpp"

#include <algorithm>
#include <luft/core/printable.hpp>

#include "core/utf8.hpp"
#include "notation/words.hpp"
#include "variant/apply.hpp"
#include "variant/refusals.hpp"
#include "variant/validation.hpp"

namespace luft::variants {
namespace detail {
namespace {

using luft::detail::is_digit;
using luft::detail::is_upper;
using luft::detail::parse_count;
using luft::detail::take_word;
using luft::detail::to_upper;

template <class... Parts>
Error bad_fen(const Parts&... parts) {
  return {ErrorCode::invalid_fen, concat(parts...)};
}

Color color_of_letter(char letter) { return is_upper(letter) ? Color::white : Color::black; }

Error no_such_piece(const Tables& tables, std::string_view place, std::string_view text) {
  std::string_view rest = text;
  luft::detail::take_character(rest);
  return bad_fen(place, " of the FEN has ",
                 quoted_excerpt(text.substr(0, text.size() - rest.size())),
                 ", which is no piece of ", tables.rules.name, ".");
}

Result<void> read_rank(const Tables& tables, std::string_view text, int rank,
                       Placement& placement) {
  const int width = tables.rules.width;
  int file = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter >= '1' && letter <= '9') {
      const bool has_two_digits = width >= 10 && at + 1 < text.size() && is_digit(text[at + 1]);
      file += *parse_count(text.substr(at, has_two_digits ? 2 : 1));
      at += has_two_digits ? 1 : 0;
      continue;
    }
    if (!tables.has_kind(to_upper(letter)))
      return no_such_piece(tables, concat("Rank ", rank + 1), text.substr(at));
    const bool is_promoted = text.substr(at + 1).starts_with('~');
    at += is_promoted ? 1 : 0;
    if (file++ >= width) continue;
    const Square square = *Square::at(file - 1, rank);
    put_piece(placement, square, color_of_letter(letter), tables.kind_of(to_upper(letter)));
    if (is_promoted && tables.rules.drops && !tables.pawn_kinds.empty()) {
      placement.promoted.insert(square);
    }
  }
  if (file == width) return {};
  return bad_fen("Rank ", rank + 1, " of the FEN has ", file, " squares, and ", tables.rules.name,
                 " has ", width, ".");
}

Result<void> read_pockets(const Tables& tables, std::string_view text, Placement& placement) {
  if (text.empty() || text == "-") return {};
  if (!tables.rules.drops)
    return bad_fen("The FEN has pockets, and ", tables.rules.name, " has none.");
  if (text.size() > square_count) return bad_fen("The pockets hold more than 120 pieces.");
  for (; !text.empty(); text.remove_prefix(1)) {
    const char letter = to_upper(text.front());
    if (!tables.has_kind(letter)) return no_such_piece(tables, "A pocket", text);
    if (tables.kind(letter).is_royal) return bad_fen("The FEN has a king in a pocket.");
    ++placement.pockets[color_of_letter(text.front())][tables.kind_of(letter)];
  }
  return {};
}

// Reads the fields after the board, in their order.
class StateReader {
 public:
  StateReader(const Board& board, const FenOptions& options)
      : board_(board), tables_(Access::tables(board)), state_{.chess960 = options.chess960} {}

  [[nodiscard]] const TurnState& state() const noexcept { return state_; }
  [[nodiscard]] const Warnings& warnings() const noexcept { return warnings_; }

  Result<void> read(std::string_view fields) {
    if (Result<void> done = read_turn(take_word(fields)); !done) return done;
    if (Result<void> done = read_castling(take_word(fields)); !done) return done;
    if (Result<void> done = read_en_passant(take_word(fields)); !done) return done;
    for (std::string_view word; !(word = take_word(fields)).empty();) {
      const bool has_plus = word.find('+') != std::string_view::npos;
      if (Result<void> done = has_plus ? read_checks(word) : read_counter(word); !done) return done;
    }
    return {};
  }

 private:
  Result<void> read_turn(std::string_view word) {
    if (word == "b" || word == "B") state_.turn = Color::black;
    if (word.empty() || word == "w" || word == "W" || state_.turn == Color::black) return {};
    return bad_fen("The side to move must be w or b, not ", quoted_excerpt(word), ".");
  }

  Result<void> read_castling(std::string_view word) {
    if (word == "-") return {};
    for (const char letter : word) {
      if (to_upper(letter) == 'K' || to_upper(letter) == 'Q') continue;
      if (to_upper(letter) < 'A' || to_upper(letter) >= 'A' + board_.width()) {
        return bad_fen(quoted_excerpt(word), " is not a list of castling rights.");
      }
      state_.chess960 = true;
    }
    for (const char letter : word) {
      if (add_right(color_of_letter(letter), to_upper(letter))) continue;
      warnings_.push_back(concat("The castling right ", letter, " was dropped: ", why_no_right()));
    }
    return {};
  }

  [[nodiscard]] std::string why_no_right() const {
    if (!tables_.rules.castling) return tables_.rules.name + " has no castling.";
    return tables_.royal_kinds.empty() ? "only a royal piece castles."
                                       : "the king and the rook are not in place.";
  }

  bool add_right(Color color, char letter) {
    const Side& side = tables_.sides[color];
    const std::optional<Square> king = board_.king(color);
    if (!tables_.rules.castling || !king || !side.castling_rank.contains(*king)) return false;

    SquareSet rooks = board_.pieces(color, tables_.rules.castling->rook) & side.castling_rank;
    const SquareSet queenside = Access::up_to_first({*king});
    if (letter != 'K' && letter != 'Q') {
      rooks &= SquareSet::file(letter - 'A');
    } else if (state_.chess960) {
      const auto outer = outer_rook(
          board_, color, letter == 'K' ? CastlingSide::kingside : CastlingSide::queenside);
      rooks = outer ? SquareSet{*outer} : SquareSet{};
    } else {
      if (side.home_king != king) return false;
      rooks &= side.home_rooks & (letter == 'Q' ? queenside : ~queenside);
    }
    const SquareSet wing =
        side.castling_rank & (rooks.intersects(queenside) ? queenside : ~queenside);
    if (rooks.empty() || (state_.castling - rooks).intersects(wing)) return false;
    state_.castling |= rooks;
    return true;
  }

  Result<void> read_en_passant(std::string_view word) {
    if (word.empty() || word == "-") return {};
    const std::optional<Square> square = Square::from_name(word);
    if (!square || !board_.squares().contains(*square)) {
      return bad_fen(quoted_excerpt(word), " is not an en passant square.");
    }
    if (was_just_crossed(*square)) {
      state_.en_passant = square;
    } else {
      warnings_.push_back(concat("The en passant square ", *square,
                                 " was dropped: no pawn can just have crossed it."));
    }
    return {};
  }

  [[nodiscard]] bool was_just_crossed(Square square) const {
    const Color them = opposite(state_.turn);
    const std::optional<int> rank = tables_.rules.double_step_rank;
    if (!rank || square.rank() != tables_.rank_of(them, *rank + 1)) return false;
    const Square pawn = ahead(tables_, them, square);
    return board_.pieces(them).contains(pawn) && kind_on(board_, pawn).is_pawn &&
           !board_.pieces().intersects({square, ahead(tables_, them, square, -1)});
  }

  // "+0+1" counts the checks that were given, and "3+2" those that are left.
  Result<void> read_checks(std::string_view word) {
    const int goal = tables_.rules.checks_to_win;
    if (goal == 0) return bad_fen("The FEN counts checks, and ", tables_.rules.name, " does not.");
    const bool counts_given = word.starts_with('+');
    const std::string_view pair = word.substr(counts_given ? 1 : 0);
    const std::size_t plus = std::min(pair.find('+'), pair.size());
    const auto white = parse_count(pair.substr(0, plus));
    const auto black = parse_count(pair.substr(std::min(plus + 1, pair.size())));
    if (!white || !black || *white > goal || *black > goal || std::exchange(has_checks_, true)) {
      return bad_fen(quoted_excerpt(word), " is not the one count of checks, such as ", goal, "+",
                     goal, " or +0+0.");
    }
    if (white == black && white == (counts_given ? goal : 0)) {
      return bad_fen("By the count of checks ", quoted_excerpt(word), ", both sides have won.");
    }
    state_.checks_given[Color::white] =
        static_cast<std::uint8_t>(counts_given ? *white : goal - *white);
    state_.checks_given[Color::black] =
        static_cast<std::uint8_t>(counts_given ? *black : goal - *black);
    return {};
  }

  Result<void> read_counter(std::string_view word) {
    if (counters_ == 2) return bad_fen(quoted_excerpt(word), " follows the FEN's last field.");
    const std::optional<int> count = parse_count(word);
    if (!count) return bad_fen(quoted_excerpt(word), " is not a number of moves.");
    if (counters_++ == 0) {
      state_.halfmove_clock = *count;
    } else {
      state_.fullmove_number = std::max(*count, 1);
    }
    return {};
  }

  const Board& board_;
  const Tables& tables_;
  TurnState state_;
  Warnings warnings_;
  int counters_ = 0;
  bool has_checks_ = false;
};

}  // namespace

Result<Board> read_board(const Variant& variant, std::string_view fen) {
  const Tables& tables = Access::tables(variant);
  std::string_view field = take_word(fen);
  if (field.empty()) return bad_fen("The FEN is empty.");

  const int height = tables.rules.height;
  const auto ranks = std::count(field.begin(), field.end(), '/') + 1;
  const bool has_brackets = field.ends_with(']') && field.find('[') != std::string_view::npos;
  const bool has_pocket_row = !has_brackets && tables.rules.drops && ranks == height + 1;
  if (ranks != height && !has_pocket_row) {
    return bad_fen("The FEN has ", ranks, ranks == 1 ? " rank" : " ranks", ", and ",
                   tables.rules.name, " has ", height, ".");
  }

  Board board = Board::empty(variant);
  Placement& placement = Access::placement(board);
  if (has_brackets || has_pocket_row) {
    if (has_brackets) field.remove_suffix(1);
    const std::size_t mark = field.rfind(has_brackets ? '[' : '/');
    const Result<void> done = read_pockets(tables, field.substr(mark + 1), placement);
    if (!done) return done.error();
    field = field.substr(0, mark);
  }
  for (int rank = height - 1; rank >= 0; --rank) {
    const Result<void> done = read_rank(tables, take_word(field, "/"), rank, placement);
    if (!done) return done.error();
    if (!field.empty()) field.remove_prefix(1);
  }
  return board;
}

std::optional<Square> outer_rook(const Board& board, Color color, CastlingSide side) {
  const Tables& tables = Access::tables(board);
  const SquareSet castling_rank = tables.sides[color].castling_rank;
  const std::optional<Square> king = board.king(color);
  if (!tables.rules.castling || !king || !castling_rank.contains(*king)) return std::nullopt;
  std::optional<Square> outer;
  for (const Square rook : board.pieces(color, tables.rules.castling->rook) & castling_rank) {
    if (side == CastlingSide::kingside ? rook > *king : rook < *king && !outer) outer = rook;
  }
  return outer;
}

}  // namespace detail

Result<Position> parse_fen(const Variant& variant, std::string_view fen,
                           const FenOptions& options) {
  if (fen.size() > detail::longest_fen)
    return detail::bad_fen("The FEN is longer than 1,000 bytes.");
  const std::string text = luft::detail::plain_punctuation(fen);
  const Result<Board> board = detail::read_board(variant, text);
  if (!board) return board.error();

  std::string_view fields = text;
  luft::detail::take_word(fields);
  detail::StateReader reader{*board, options};
  if (const Result<void> done = reader.read(fields); !done) return done.error();
  Result<Position> position = detail::playable(detail::Access::position(*board, reader.state()));
  if (position && options.warnings != nullptr) {
    options.warnings->insert(options.warnings->end(), reader.warnings().begin(),
                             reader.warnings().end());
  }
  return position;
}

}  // namespace luft::variants
