#include <algorithm>

#include "variant/callback.hpp"
#include "variant/castling_gesture.hpp"
#include "variant/generate.hpp"
#include "variant/king_safety.hpp"
#include "variant/refusals.hpp"
#include "variant/validation.hpp"

namespace luft::variants {

using namespace detail;

Result<Position> Position::from_board(const Board& board, Color turn) {
  return playable({board, {.turn = turn}});
}

std::optional<Square> Position::en_passant() const {
  if (!state_.en_passant) return std::nullopt;
  const Tables& tables = Access::tables(board_);
  const auto has_captor = [&](int kind) {
    return !en_passant_captors(board_, tables.kinds[kind], turn(), *state_.en_passant).empty();
  };
  if (std::none_of(tables.pawn_kinds.begin(), tables.pawn_kinds.end(), has_captor))
    return std::nullopt;
  const std::vector<Move> moves = legal_moves();
  const bool is_legal =
      std::any_of(moves.begin(), moves.end(), [](Move move) { return move.is_en_passant(); });
  return is_legal ? state_.en_passant : std::nullopt;
}

std::vector<Move> Position::legal_moves() const {
  constexpr std::size_t usual_moves = 64;
  std::vector<Move> moves;
  moves.reserve(usual_moves);
  list_legal_moves(*this, moves);
  return moves;
}

std::size_t Position::count_legal_moves() const {
  std::vector<Move> scratch;
  return detail::count_legal_moves(*this, scratch);
}

SquareSet Position::possible_moves(Square from) const {
  SquareSet targets;
  for (const Move move : legal_moves()) {
    if (move.from() == from) targets.insert(gesture_target(*this, move));
  }
  return targets;
}

bool Position::is_legal(Move move) const {
  const std::vector<Move> moves = legal_moves();
  return std::find(moves.begin(), moves.end(), move) != moves.end();
}

Result<Move> Position::find_move(Square from, Square to, std::optional<char> promotion) const {
  const std::optional<CastlingSide> castling = castling_gesture(*this, from, to);
  if (castling && !promotion) return find_castling(*castling);
  for (const Move move : legal_moves()) {
    const bool fits = move.from() == from && move.to() == to && move.promotion() == promotion;
    if (fits && !move.is_castling()) return move;
  }
  return refuse_move(*this, from, to, promotion);
}

Result<Move> Position::find_drop(char type, Square to) const {
  const Move drop = Access::move(MoveKind::drop, type, to, to);
  if (is_legal(drop)) return drop;
  return refuse_drop(*this, drop);
}

Result<Move> Position::find_castling(CastlingSide side) const {
  for (const Move move : legal_moves()) {
    if (move.castling_side() == side) return move;
  }
  return refuse_castling(*this, side);
}

bool Position::gives_check(Move move) const {
  const Tables& tables = Access::tables(board_);
  const std::optional<Square> king = board_.king(opposite(turn()));
  if (!king || !fits_board(*this, move)) return false;
  if (!tables.has_plain_checks || move.is_castling() || move.is_en_passant()) {
    return Trial{*this}.after(move).is_check(opposite(turn()));
  }

  const Square from = move.from().value_or(move.to());
  const SquareSet occupied = (board_.pieces() - SquareSet{from}) | SquareSet{move.to()};
  const std::vector<Cell>& cells =
      tables.kind(move.promotion().value_or(move.piece())).cells[turn()];
  if (cells[king->index()].leaps_here.contains(move.to())) return true;
  if (cells[king->index()].lines_here.contains(move.to()) &&
      compiled_targets(cells[move.to().index()], occupied).capturing.contains(*king)) {
    return true;
  }
  return tables.sides[turn()].screens[king->index()].contains(from) &&
         !compiled_attackers(board_, *king, turn(), occupied).empty();
}

Result<void> Position::play(Move move) {
  if (!is_legal(move)) return refuse_foreign_move(*this, move);
  play_unchecked(move);
  return {};
}

void Position::play_unchecked(Move move) {
  Position after = *this;
  apply(*this, move, after);
  *this = after;
}

Result<void> Position::pass() {
  if (const std::optional<Outcome> ended = sudden_outcome(*this)) return refuse_after(*ended);
  if (const SquareSet checking = checkers(); !checking.empty()) {
    return refusal(
        ErrorCode::king_in_check,
        concat(side_name(turn()), " cannot pass while in check from ", the(board_, checking), "."),
        checking);
  }
  switch_player(state_);
  return {};
}

std::optional<Outcome> Position::outcome() const {
  if (std::optional<Outcome> sudden = sudden_outcome(*this)) return sudden;
  if (count_legal_moves() > 0) return std::nullopt;
  if (is_check()) return Access::outcome(Ending::checkmate, turn(), opposite(turn()));
  const Stalemate rule = variant().rules().stalemate;
  if (rule == Stalemate::draw) return Access::outcome(Ending::stalemate, turn());
  return Access::outcome(Ending::stalemate, turn(),
                         rule == Stalemate::win ? turn() : opposite(turn()),
                         concat("Stalemate: ", side_name(turn()), " has no move."));
}

bool Position::is_checkmate() const {
  const std::optional<Outcome> ended = outcome();
  return ended && ended->ending() == Ending::checkmate;
}

bool Position::is_stalemate() const {
  const std::optional<Outcome> ended = outcome();
  return ended && ended->ending() == Ending::stalemate;
}

bool Position::can_win(Color color) const {
  const auto& rule = variant().rules().can_win;
  return !rule || call_back(rule, *this, color);
}

bool Position::is_insufficient_material() const {
  return !can_win(Color::white) && !can_win(Color::black);
}

bool Position::repeats(const Position& other) const {
  return turn() == other.turn() && board_ == other.board_ &&
         state_.castling == other.state_.castling &&
         state_.checks_given == other.state_.checks_given &&
         (state_.en_passant == other.state_.en_passant || en_passant() == other.en_passant());
}

}  // namespace luft::variants

std::size_t std::hash<luft::variants::Position>::operator()(
    const luft::variants::Position& position) const noexcept {
  using namespace luft::variants::detail;
  auto mixed = static_cast<std::uint64_t>(position.turn());
  const auto absorb = [&](std::uint64_t word) {
    mixed = (mixed ^ mixed >> 29 ^ word) * 0x9e37'79b9'7f4a'7c15;  // 2^64 over the golden ratio
  };
  const auto absorb_set = [&](luft::variants::SquareSet set) {
    for (const std::uint64_t word : Access::words(set)) absorb(word);
  };
  const Placement& placement = Access::placement(position.board());
  absorb_set(placement.colors[luft::Color::white]);
  absorb_set(position.castling_rooks());
  absorb(position.checks_given(luft::Color::white) << 8 |
         position.checks_given(luft::Color::black));
  for (std::size_t kind = 0; kind < Access::tables(position).kinds.size(); ++kind) {
    absorb_set(placement.kinds[kind]);
    absorb(placement.pockets[luft::Color::white][kind]);
  }
  return static_cast<std::size_t>(mixed ^ mixed >> 32);
}

std::size_t std::hash<luft::variants::Move>::operator()(luft::variants::Move move) const noexcept {
  const int from = move.from() ? move.from()->index() : move.piece();
  return std::hash<int>{}(from << 16 ^ move.to().index() << 8 ^ move.promotion().value_or(0));
}
