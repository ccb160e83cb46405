#include "engine/human/position_inputs.hpp"

#include "engine/human/danger.hpp"

namespace luft::detail {
namespace {

void add_side(const Position& position, int side, Inputs& inputs) {
  namespace input = position_input;
  const State& state = Access::state(position);
  const Color color = side == 0 ? state.turn : opposite(state.turn);
  const Bitboard endangered = en_prise(position, color);
  for (Bitboard pieces = state.of(color); pieces != 0;) {
    const int square = pop_lowest(pieces);
    inputs.push_back(input::piece(side, state.type_at(square), seen_by(state.turn, square)));
    if (!has(endangered, square)) continue;
    inputs.push_back(input::en_prise_type(side, state.type_at(square)));
    inputs.push_back(input::en_prise_square(side, seen_by(state.turn, square)));
  }
  for (Bitboard rooks = state.castling & state.of(color); rooks != 0;) {
    inputs.push_back(input::castling_right(side, pop_lowest(rooks) > state.king(color)));
  }
  for (int type = 0; type < 5; ++type) {
    const int number = count(state.of(color) & state.of(static_cast<PieceType>(type)));
    inputs.push_back(input::piece_count(side, type, type == 0 ? (number + 2) / 3 : number));
  }
}

void add_last_move(const Situation& situation, int side, Inputs& inputs) {
  namespace input = position_input;
  const Color us = situation.position().turn();
  const std::size_t plies_ago = side == 0 ? 2 : 1;
  const std::optional<Move> move = situation.move_played(plies_ago);
  if (!move) return inputs.push_back(input::last_piece(side, no_piece, false));
  const State& before = Access::state(*situation.earlier(plies_ago));
  inputs.push_back(input::last_piece(side, move->piece(), is_capture(before, *move)));
  inputs.push_back(input::last_destination(side, seen_by(us, move->to().index())));
  if (side == 1) inputs.push_back(input::last_origin(seen_by(us, move->from().index())));
}

}  // namespace

void add_position_inputs(const Situation& situation, const Glance& glance, Inputs& inputs) {
  namespace input = position_input;
  constexpr Steps stage{2, 3, 4, 6, 8, 11, 15, 20, 28, 38, 55};
  constexpr Steps quiet_plies{1, 3, 6, 12, 24};
  const Position& position = situation.position();
  for (const int side : {0, 1}) {
    add_side(position, side, inputs);
    add_last_move(situation, side, inputs);
  }
  inputs.insert(inputs.end(),
                {input::color_and_stage(position.turn(), stage(position.fullmove_number())),
                 input::halfmove_clock(quiet_plies(position.halfmove_clock())),
                 input::standing(lead_steps(glance.best_settled)),
                 input::best_gain(lead_steps(glance.best_settled - glance.evaluation)),
                 input::threat(loss_steps(glance.their_threat)),
                 input::check_and_mate_threat(position.is_check(), glance.is_mate_threatened)});
}

}  // namespace luft::detail
