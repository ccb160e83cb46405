#include "variant/rule_checks.hpp"

#include <algorithm>
#include <luft/core/printable.hpp>

#include "core/utf8.hpp"

namespace luft::variants::detail {
namespace {

bool is_fit_for_sentence(const std::string& name) {
  constexpr std::size_t longest_name = 60;
  return !name.empty() && name.size() <= longest_name && printable(name) == name &&
         luft::detail::trimmed(name) == name;
}

bool is_one_character(std::string_view text) {
  return !text.empty() && printable(text) == text && luft::detail::take_character(text) &&
         text.empty();
}

bool is_within(int number, int least, int most) { return number >= least && number <= most; }

std::string quoted(char letter) { return quoted_excerpt({&letter, 1}); }

Fault fault_in_pieces(const std::vector<PieceRef>& pieces) {
  if (pieces.empty() || pieces.size() > most_kinds) {
    return concat("it has ", pieces.size(), " kinds of piece, and needs from 1 to ", most_kinds);
  }
  for (auto each = pieces.begin(); each != pieces.end(); ++each) {
    if (*each == nullptr) return "one of its pieces is null";
    const Piece& piece = **each;
    if (!is_fit_for_sentence(piece.name())) {
      return concat("the piece ", quoted(piece.letter()), " needs a name of 1 to 60 plain bytes");
    }
    if (!luft::detail::is_upper(piece.letter())) {
      return concat("the ", piece.name(), "'s letter is ", quoted(piece.letter()),
                    ", and must be a capital from A to Z");
    }
    for (auto earlier = pieces.begin(); earlier != each; ++earlier) {
      if ((*earlier)->name() == piece.name()) return concat("two pieces are named ", piece.name());
      if ((*earlier)->letter() != piece.letter()) continue;
      return concat("the ", (*earlier)->name(), " and the ", piece.name(), " both have the letter ",
                    piece.letter());
    }
  }
  return std::nullopt;
}

bool fits_on(SquareSet board, const Movement& movement) {
  const SquareSet zone = movement.zone & board;
  for (const Square from : movement.origins& board) {
    if (movement.way == Movement::Way::free) return !zone.empty();
    for (const Direction direction : movement.directions) {
      if (const auto to = from.step(direction); to && zone.contains(*to)) return true;
    }
  }
  return false;
}

Fault fault_in_movement(const Movement& movement, SquareSet board) {
  const bool is_free = movement.way == Movement::Way::free;
  if (is_free && !movement.reach) return "has no function";
  if (is_free && movement.has_narrowed_steps) return "is free, and has no steps to narrow";
  if (!is_free && movement.directions.empty()) return "is left with no direction";
  if (std::count(movement.directions.begin(), movement.directions.end(), Direction{0, 0}) > 0) {
    return "goes by no file and no rank";
  }
  if (movement.range < 1) return "may take no step";
  if (!movement.moves && !movement.captures) return "may neither move nor capture";
  if (!fits_on(board, movement)) return "reaches no square of this board";
  return std::nullopt;
}

Fault fault_in_promotions(const Tables& tables) {
  const std::string& letters = tables.rules.promotions;
  for (const char letter : letters) {
    if (!tables.has_kind(letter)) {
      return concat("a pawn is promoted to ", quoted(letter), ", which is none of its pieces");
    }
    const Kind& kind = tables.kind(letter);
    if (kind.is_royal || kind.is_pawn) {
      return concat("a pawn is promoted to the ", kind.piece->name(), ", which is ",
                    kind.is_royal ? "royal" : "a pawn");
    }
    if (letters.find(letter) != letters.rfind(letter)) {
      return concat("its promotions name ", letter, " twice");
    }
  }
  return std::nullopt;
}

Fault fault_in_castling(const Tables& tables) {
  const char rook = tables.rules.castling->rook;
  if (!tables.has_kind(rook) || tables.kind(rook).is_royal) {
    return concat("the king castles with ", quoted(rook), ", which is none of its other pieces");
  }
  if (tables.kind(rook).is_pawn) return "the king castles with a pawn";
  const auto [kingside, queenside] = tables.castled_king_file;
  const int last_file = tables.rules.width - 1;
  if (!is_within(kingside, 1, last_file) || !is_within(queenside, 0, last_file - 1)) {
    return "castling would put the king or the rook off the board";
  }
  if (kingside <= queenside) return "castling kingside must end further right than queenside";
  return std::nullopt;
}

}  // namespace

Fault fault_in_outline(const Rules& rules) {
  constexpr int most_checks = 100;
  if (!is_fit_for_sentence(rules.name)) return "it needs a name of 1 to 60 plain bytes";
  if (printable(rules.summary) != rules.summary) return "its summary must be plain text";
  if (!is_within(rules.width, min_width, max_width) ||
      !is_within(rules.height, min_height, max_height)) {
    return concat("its board is ", rules.width, " by ", rules.height,
                  ", and must be from 4 by 4 to 12 by 10");
  }
  const int promotion_rank = rules.promotion_rank.value_or(rules.height - 1);
  if (!is_within(promotion_rank, 1, rules.height - 1)) {
    return concat("its promotion rank must be from 1 to ", rules.height - 1, ", counted from 0");
  }
  if (rules.double_step_rank && !is_within(*rules.double_step_rank, 0, rules.height - 3)) {
    return concat("its double step must start on a rank from 0 to ", rules.height - 3);
  }
  if (rules.double_step_rank >= promotion_rank && !rules.promotions.empty()) {
    return "its double step must start before the promotion rank";
  }
  if (!is_within(rules.checks_to_win, 0, most_checks)) return "checks_to_win must be from 0 to 100";
  for (const MoveRule* rule : {&rules.forbidden, &rules.compulsory}) {
    if (rule->reason.empty() == static_cast<bool>(rule->applies)) {
      return "a rule about moves needs both its reason and its function";
    }
  }
  return fault_in_pieces(rules.pieces);
}

Fault fault_in_kind(const Kind& kind, const Movements& movements, SquareSet board) {
  const std::string& name = kind.piece->name();
  if (kind.is_pawn && kind.is_royal) return concat("the ", name, " is both royal and a pawn");
  if (!std::all_of(kind.symbols.begin(), kind.symbols.end(), is_one_character)) {
    return concat("the ", name, "'s symbol must be one character");
  }
  for (const Movement& movement : Access::parts(movements)) {
    if (const Fault fault = fault_in_movement(movement, board)) {
      return concat("one of the ", name, "'s movements ", *fault);
    }
  }
  return std::nullopt;
}

Fault fault_in_roles(const Tables& tables) {
  if (tables.rules.checks_to_win > 0 && tables.royal_kinds.empty()) {
    return "checks win, and no piece is royal";
  }
  if (Fault fault = tables.pawn_kinds.empty() ? Fault{} : fault_in_promotions(tables)) return fault;
  const Fault fault = tables.rules.castling ? fault_in_castling(tables) : std::nullopt;
  return fault ? *fault + ". If it has no castling, reset that rule" : fault;
}

}  // namespace luft::variants::detail
