#include <numeric>

#include "variant/apply.hpp"
#include "variant/callback.hpp"
#include "variant/refusals.hpp"

namespace luft::variants {

using namespace detail;

int Board::width() const noexcept { return Access::tables(*this).rules.width; }
int Board::height() const noexcept { return Access::tables(*this).rules.height; }
SquareSet Board::squares() const noexcept { return Access::tables(*this).squares; }

std::optional<ColoredPiece> Board::get_piece(Square square) const noexcept {
  if (!pieces().contains(square)) return std::nullopt;
  return ColoredPiece{color_on(*this, square), kind_on(*this, square).letter};
}

SquareSet Board::pieces(char letter) const noexcept {
  const char type = luft::detail::to_upper(letter);
  const Tables& tables = Access::tables(*this);
  return tables.has_kind(type) ? placement_.kinds[tables.kind_of(type)] : SquareSet{};
}

std::optional<Square> Board::king(Color color) const noexcept {
  const SquareSet kings = kings_on(*this) & pieces(color);
  return kings.empty() ? std::nullopt : std::optional{*kings.begin()};
}

int Board::pocket(Color color, char letter) const noexcept {
  const char type = luft::detail::to_upper(letter);
  const Tables& tables = Access::tables(*this);
  return tables.has_kind(type) ? placement_.pockets[color][tables.kind_of(type)] : 0;
}

Result<void> Board::set_piece(Square square, ColoredPiece piece) {
  const Tables& tables = Access::tables(*this);
  if (!tables.squares.contains(square)) return refuse_square(*this, square);
  if (!tables.has_kind(piece.type())) return refuse_letter(*this, piece.type());
  const std::optional<Square> present = king(piece.color());
  if (tables.kind(piece.type()).is_royal && present && present != square) {
    return refusal(ErrorCode::second_king,
                   concat(side_name(piece.color()), " has ", the(*this, {*present}), " already."),
                   {*present});
  }
  clear_square(placement_, square);
  put_piece(placement_, square, piece.color(), tables.kind_of(piece.type()));
  return {};
}

Result<void> Board::place_piece(Square square, ColoredPiece piece) {
  if (!pieces().contains(square)) return set_piece(square, piece);
  return refusal(ErrorCode::square_occupied, concat(the(*this, {square}), " is in the way."),
                 {square});
}

Result<void> Board::set_pocket(Color color, char letter, int count) {
  const char type = luft::detail::to_upper(letter);
  const Tables& tables = Access::tables(*this);
  if (!tables.rules.drops) return refuse_drops(*this);
  if (!tables.has_kind(type)) return refuse_letter(*this, type);
  if (tables.kind(type).is_royal) {
    return refusal(ErrorCode::invalid_piece, "A king is never in a pocket.");
  }
  std::int64_t total = std::int64_t{count} - pocket(color, type);
  for (const auto& side : placement_.pockets)
    total = std::accumulate(side.begin(), side.end(), total);
  if (count < 0 || total > square_count) {
    return refusal(ErrorCode::invalid_argument, "The pockets hold from 0 to 120 pieces in all.");
  }
  placement_.pockets[color][tables.kind_of(type)] = static_cast<std::uint8_t>(count);
  return {};
}

void Board::remove(Square square) noexcept { clear_square(placement_, square); }

void Board::remove(SquareSet squares) noexcept {
  for (const Square square : squares& pieces()) remove(square);
}

SquareSet Board::attacks_from(Square square) const {
  return pieces().contains(square) ? targets_from(*this, square).capturing : SquareSet{};
}

SquareSet Board::attackers(Square square, Color color) const {
  SquareSet found = compiled_attackers(*this, square, color, pieces());
  const Tables& tables = Access::tables(*this);
  if (tables.has_plain_checks) return found;
  for (const Kind& kind : tables.kinds) {
    if (kind.free_movements[color].empty()) continue;
    for (const Square from : pieces(color, kind.letter)) {
      if (free_targets(*this, kind, color, from).capturing.contains(square)) found.insert(from);
    }
  }
  return found;
}

SquareSet Board::checkers(Color color) const {
  const std::optional<Square> square = king(color);
  if (!square) return {};
  const SquareSet found = attackers(*square, opposite(color));
  const Rules& rules = Access::tables(*this).rules;
  // A side that has lost its king has lost the game, and gives no more checks.
  if (found.empty() || (rules.after_capture && has_lost_king(*this, opposite(color)))) return {};
  return rules.shelters_king && call_back(rules.shelters_king, *this, color) ? SquareSet{} : found;
}

}  // namespace luft::variants
