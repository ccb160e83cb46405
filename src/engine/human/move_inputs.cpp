#include "engine/human/move_inputs.hpp"

#include <luft/core/attacks.hpp>

#include "engine/human/danger.hpp"

namespace luft::detail {

// A move, and what stands after it.
struct MoveDescriber::Step {
  Move move;
  int from;
  int to;
  PieceType piece;
  bool captures;
  Position next;

  [[nodiscard]] const State& after() const noexcept { return Access::state(next); }
};

namespace {

// 0 if `amount` is negative, 1 for none, and 2 if it is positive.
int sign_step(int amount) noexcept { return 1 + (amount > 0 ? 1 : 0) - (amount < 0 ? 1 : 0); }

Bitboard attacks_from(const Position& position, int square) noexcept {
  return position.attacks_from(Square::from_index_unchecked(square)).bits();
}

}  // namespace

MoveDescriber::MoveDescriber(const Situation& situation, const Glance& glance)
    : situation_(situation),
      glance_(glance),
      position_(situation.position()),
      state_(Access::state(position_)),
      us_(position_.turn()),
      them_(opposite(us_)),
      our_en_prise_(en_prise(position_, us_)),
      their_en_prise_(en_prise(position_, them_)) {
  if (const std::optional<Move> last = situation.move_played(1)) {
    just_moved_ = bit(last->to().index());
    long_en_prise_ = our_en_prise_ & en_prise(*situation.earlier(1), us_);
  }
  for (const MoveGlance& seen : glance.moves) best_looks_ = std::max<int>(best_looks_, seen.looks);
}

void MoveDescriber::add_inputs(const MoveGlance& seen, Inputs& inputs) const {
  const Move move = seen.move;
  Step step{move,         move.from().index(),      move.to().index(),
            move.piece(), is_capture(state_, move), position_};
  step.next.play_unchecked(move);
  add_route(step, inputs);
  add_surroundings(step, inputs);
  add_attacks(step, inputs);
  add_dangers(step, inputs);
  add_history(step, inputs);
  add_glance(seen, inputs);
}

void MoveDescriber::add_route(const Step& step, Inputs& inputs) const {
  using namespace move_input;
  const auto& [move, from, to, piece, captures, next] = step;
  const int heading = sign_step(rank_for(us_, to) - rank_for(us_, from));
  const int taken = captures ? index_of(victim_of(state_, move)) : no_piece;
  inputs.insert(inputs.end(),
                {destination(piece, seen_by(us_, to)), origin(piece, seen_by(us_, from)),
                 move_input::step(piece, heading, std::max(distance(from, to) - 1, 0)),
                 victim(piece, taken, has(their_en_prise_, to))});
  if (Access::kind(move) > MoveKind::king) inputs.push_back(kind(Access::kind(move)));

  const int their_king = state_.king(them_);
  inputs.push_back(from_their_king(piece, gap(file_of(to), file_of(their_king)),
                                   gap(rank_of(to), rank_of(their_king))));
  for (const int king : {state_.king(us_), their_king}) {
    inputs.push_back(
        approach(piece, king == their_king, distance(to, king) / 2 + distance(to, king) % 2,
                 sign_step(taxicab_distance(from, king) - taxicab_distance(to, king))));
  }
}

void MoveDescriber::add_surroundings(const Step& step, Inputs& inputs) const {
  using namespace move_input;
  const State& after = step.after();
  const int to = step.to;
  const bool is_pawn = step.piece == PieceType::pawn;
  for (Bitboard near = king_attacks(to) & after.occupied(); near != 0;) {
    const int square = pop_lowest(near);
    const int ahead = sign_step(rank_for(us_, square) - rank_for(us_, to));
    const int where = file_of(square) == file_of(to) ? 3 + ahead / 2 : ahead;
    inputs.push_back(
        neighbour(is_pawn, where, after.color_at(square) == them_, after.type_at(square)));
  }

  const Bitboard front = ahead_of(us_, bit(to));
  const auto pawns_on_file = [&](Color color) {
    const Bitboard pawns = after.pawns & after.of(color) & file_bits(file_of(to)) & ~bit(to);
    return pawns == 0 ? 0 : 1 + sign_step(detail::count(pawns & front)) / 2;
  };
  inputs.push_back(file(step.piece, pawns_on_file(us_), pawns_on_file(them_)));
  if (is_pawn && ((front | beside(front)) & after.pawns & after.of(them_)) == 0) {
    const int goal = promotion_square(us_, to);
    inputs.push_back(
        passed_pawn(rank_for(us_, to), distance(after.king(them_), goal) > distance(to, goal) + 1));
  }
}

void MoveDescriber::add_attacks(const Step& step, Inputs& inputs) const {
  using namespace move_input;
  constexpr Steps squares_gained{-4, -1, 0, 1, 3, 6};
  const State& after = step.after();
  const PieceType piece = step.piece;
  const Bitboard old_reach = attacks_from(position_, step.from);
  const Bitboard reach = attacks_from(step.next, step.to);
  inputs.push_back(
      mobility_gain(piece, squares_gained(detail::count(reach & ~after.of(us_)) -
                                          detail::count(old_reach & ~state_.of(us_)))));
  inputs.push_back(king_zone(piece, detail::count(reach & king_attacks(after.king(them_)))));
  if (const std::size_t replies = step.next.count_legal_moves();
      replies < 3 || step.next.is_check()) {
    inputs.push_back(check(piece, step.next.is_check(), replies));
  }

  for (Bitboard met = reach & ~old_reach & after.occupied(); met != 0;) {
    const int square = pop_lowest(met);
    const PieceType type = after.type_at(square);
    inputs.push_back(after.color_at(square) == us_
                         ? new_defence(piece, type, has(our_en_prise_, square))
                         : new_attack(piece, type, attackers_of(after, them_, square) != 0,
                                      has(just_moved_, square)));
  }
  const Bitboard sliders = (state_.diagonal | state_.orthogonal) & state_.of(us_);
  for (Bitboard behind = attackers_of(state_, us_, step.from) & sliders & after.of(us_);
       behind != 0;) {
    const int slider = pop_lowest(behind);
    const Bitboard met =
        attacks_from(step.next, slider) & ~attacks_from(position_, slider) & after.of(them_);
    if (met != 0) inputs.push_back(uncovered_attack(piece, after.type_at(lowest(met))));
  }
  if (!has(sliders, step.from)) return;
  const SquareSet behind =
      xray_attacks({us_, piece}, step.move.to(), step.next.pieces(), step.next.pieces(them_));
  for (const Square back : behind& step.next.pieces(them_)) {
    const int front = lowest(between(step.to, back.index()) & after.occupied());
    inputs.push_back(pin(index_of(piece) - index_of(PieceType::bishop), after.type_at(front),
                         after.type_at(back.index())));
  }
}

void MoveDescriber::add_dangers(const Step& step, Inputs& inputs) const {
  using namespace move_input;
  const State& after = step.after();
  const PieceType piece = step.piece;
  const Bitboard old_foes = attackers_of(state_, them_, step.from);
  const Bitboard foes = attackers_of(after, them_, step.to);
  inputs.push_back(danger_left(piece, cheapest_type(state_, old_foes),
                               attackers_of(state_, us_, step.from) != 0,
                               (old_foes & just_moved_) != 0));
  inputs.push_back(danger_met(piece, cheapest_type(after, foes),
                              detail::count(attackers_of(after, us_, step.to)), has_several(foes)));
  if (foes != 0) {
    // A capture from afar, or backwards, is the kind that people overlook.
    const int foe = lowest(foes);
    inputs.push_back(attacker_place(after.type_at(foe), distance(foe, step.to) - 1,
                                    sign_step(rank_for(them_, step.to) - rank_for(them_, foe))));
  }
  if (foes != 0 || step.captures) {
    int outcome = 0;
    for (const int gain : {-400, -150, 0, 1, 150})
      outcome += exchange_gains(state_, step.move, gain) ? 1 : 0;
    inputs.push_back(exchange(piece, outcome));
  }

  const Bitboard endangered = en_prise(step.next, us_) & ~bit(step.to);
  for (Bitboard left = endangered; left != 0;) {
    const int square = pop_lowest(left);
    const int age =
        has(long_en_prise_, square) ? 2 : sign_step(detail::count(our_en_prise_ & bit(square))) - 1;
    const bool is_distant = distance(lowest(attackers_of(after, them_, square)), square) > 2;
    inputs.push_back(left_en_prise(after.type_at(square), age, is_distant));
  }
  for (Bitboard freed = our_en_prise_ & ~endangered; freed != 0;) {
    inputs.push_back(saved(state_.type_at(pop_lowest(freed))));
  }
}

void MoveDescriber::add_history(const Step& step, Inputs& inputs) const {
  using namespace move_input;
  const std::optional<Move> theirs = situation_.move_played(1);
  if (!theirs) return;
  const bool was_capture = is_capture(Access::state(*situation_.earlier(1)), *theirs);
  inputs.push_back(
      near_their_move(step.piece, distance(step.to, theirs->to().index()), was_capture));
  inputs.push_back(near_their_origin(step.captures, distance(step.to, theirs->from().index())));

  const std::optional<Move> ours = situation_.move_played(2);
  if (!ours) return;
  inputs.push_back(ours->to() == step.move.from()
                       ? moves_again(step.piece, ours->from() == step.move.to())
                       : near_our_move(step.piece, distance(step.to, ours->to().index())));

  // What a player has passed over before, they are likely to pass over again.
  const auto was_there = [&](std::size_t plies_ago) {
    const Position* const then = situation_.earlier(plies_ago);
    return then != nullptr && then->is_legal(step.move) &&
           is_capture(Access::state(*then), step.move) == step.captures;
  };
  const int turns = was_there(2) ? 1 + (was_there(4) ? 1 : 0) : 0;
  inputs.push_back(was_possible(step.piece, turns, step.captures));

  int repeats = 0;
  for (std::size_t plies_ago = 3;
       plies_ago <= 7 && std::cmp_less(plies_ago, step.next.halfmove_clock()); plies_ago += 2) {
    const Position* const then = situation_.earlier(plies_ago);
    repeats += then != nullptr && then->repeats(step.next) ? 1 : 0;
  }
  if (repeats > 0) inputs.push_back(repetition(repeats));
}

void MoveDescriber::add_glance(const MoveGlance& seen, Inputs& inputs) const {
  using namespace move_input;
  constexpr Steps places{1, 2, 3, 4, 6, 8, 11, 15, 22};
  const auto better =
      std::count_if(glance_.moves.begin(), glance_.moves.end(),
                    [&](const MoveGlance& other) { return other.settled > seen.settled; });
  inputs.insert(
      inputs.end(),
      {settled_loss(loss_steps(glance_.best_settled - seen.settled), is_capture(state_, seen.move)),
       looks_loss(loss_steps(best_looks_ - seen.looks)),
       settled_gain(lead_steps(seen.settled - glance_.evaluation)),
       looks_gain(lead_steps(seen.looks - glance_.evaluation)),
       refutation(loss_steps(seen.looks - seen.settled)), threat(loss_steps(seen.threat)),
       place(places(static_cast<int>(better)))});
  if (glance_.is_mate_threatened || seen.allows_mate || seen.threatens_mate) {
    inputs.push_back(mates(glance_.is_mate_threatened, seen.allows_mate, seen.threatens_mate));
  }
}

}  // namespace luft::detail
