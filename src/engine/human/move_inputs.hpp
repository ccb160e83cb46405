#pragma once

#include "engine/human/glance.hpp"
#include "engine/human/inputs.hpp"
#include "engine/human/situation.hpp"

// The model's inputs for one move. A 6 is the type of a piece, and a 7 that or none. The type of
// the piece that moves comes first.
namespace luft::detail {
namespace move_input {

// Where it goes.
inline constexpr InputGroup<6, 64> destination{0};
inline constexpr InputGroup<6, 64> origin{destination.end()};
inline constexpr InputGroup<6, 3, 7> step{origin.end()};  // back, aside or ahead; its length
inline constexpr InputGroup<14> kind{step.end()};
inline constexpr InputGroup<6, 7, 2> victim{kind.end()};          // and whether that was en prise
inline constexpr InputGroup<2, 5, 2, 6> neighbour{victim.end()};  // of a pawn or not; where; whose
inline constexpr InputGroup<6, 5, 6> from_their_king{neighbour.end()};    // files and ranks
inline constexpr InputGroup<6, 2, 5, 3> approach{from_their_king.end()};  // whose king; how near
inline constexpr InputGroup<6, 3, 3> file{
    approach.end()};  // our pawns and theirs: none, behind, ahead
inline constexpr InputGroup<8, 2> passed_pawn{file.end()};  // its rank; whether it outruns the king
inline constexpr InputGroup<6, 7> mobility_gain{passed_pawn.end()};

// What it attacks and defends.
inline constexpr InputGroup<6, 6, 2, 2> new_attack{
    mobility_gain.end()};                                            // defended; has just moved
inline constexpr InputGroup<6, 6, 2> new_defence{new_attack.end()};  // en prise
inline constexpr InputGroup<6, 6> uncovered_attack{new_defence.end()};
inline constexpr InputGroup<3, 6, 6> pin{uncovered_attack.end()};  // slider, front, back
inline constexpr InputGroup<6, 4> king_zone{pin.end()};
inline constexpr InputGroup<6, 2, 4> check{king_zone.end()};  // how many replies there are

// Its dangers.
inline constexpr InputGroup<6, 7, 2, 2> danger_left{check.end()};  // attacker; defended; new
inline constexpr InputGroup<6, 7, 3, 2> danger_met{
    danger_left.end()};  // defenders; several attackers
inline constexpr InputGroup<6, 4, 3> attacker_place{danger_met.end()};  // how far; its direction
inline constexpr InputGroup<6, 6> exchange{attacker_place.end()};
inline constexpr InputGroup<5, 3, 2> left_en_prise{
    exchange.end()};  // how long so; by a distant piece
inline constexpr InputGroup<5> saved{left_en_prise.end()};

// What came before.
inline constexpr InputGroup<6, 5, 2> near_their_move{saved.end()};  // which was a capture
inline constexpr InputGroup<2, 6> near_their_origin{near_their_move.end()};
inline constexpr InputGroup<6, 6> near_our_move{near_their_origin.end()};
inline constexpr InputGroup<6, 2> moves_again{near_our_move.end()};  // and goes back
inline constexpr InputGroup<6, 3, 2> was_possible{
    moves_again.end()};  // for how many turns; captures
inline constexpr InputGroup<3> repetition{was_possible.end()};

// What a glance says.
inline constexpr InputGroup<losses, 2> settled_loss{repetition.end()};  // captures
inline constexpr InputGroup<losses> looks_loss{settled_loss.end()};
inline constexpr InputGroup<leads> settled_gain{looks_loss.end()};
inline constexpr InputGroup<leads> looks_gain{settled_gain.end()};
inline constexpr InputGroup<losses> refutation{looks_gain.end()};
inline constexpr InputGroup<losses> threat{refutation.end()};
inline constexpr InputGroup<10> place{threat.end()};
inline constexpr InputGroup<2, 2, 2> mates{place.end()};  // was threatened; allows; threatens
inline constexpr int count = mates.end();

}  // namespace move_input

// Knows what is the same for all the moves of a position.
class MoveDescriber {
 public:
  // Both must outlive it.
  MoveDescriber(const Situation& situation, const Glance& glance);

  void add_inputs(const MoveGlance& seen, Inputs& inputs) const;

 private:
  struct Step;

  void add_route(const Step& step, Inputs& inputs) const;
  void add_surroundings(const Step& step, Inputs& inputs) const;
  void add_attacks(const Step& step, Inputs& inputs) const;
  void add_dangers(const Step& step, Inputs& inputs) const;
  void add_history(const Step& step, Inputs& inputs) const;
  void add_glance(const MoveGlance& seen, Inputs& inputs) const;

  const Situation& situation_;
  const Glance& glance_;
  const Position& position_;
  const State& state_;
  Color us_;
  Color them_;
  Bitboard our_en_prise_;
  Bitboard their_en_prise_;
  Bitboard long_en_prise_ = 0;  // since before their last move
  Bitboard just_moved_ = 0;
  int best_looks_ = -infinite_value;
};

}  // namespace luft::detail
