// The ways in which a game ends: by itself, by a claim, or by what a player says.
#include <luft/variant/game.hpp>

#include "core/draw_rules.hpp"
#include "model/game_log.hpp"
#include "variant/access.hpp"

namespace luft::variants {
namespace {

using namespace detail;

bool has_lacked_progress(const Position& position, int plies) {
  return position.variant().rules().fifty_move_rule && position.halfmove_clock() >= plies;
}

}  // namespace

std::string_view Game::result() const noexcept {
  return log_.outcome ? log_.outcome->result() : "*";
}

// How often `position`, which is the present one or the next, has stood. It stops counting at five.
std::size_t Game::occurrences(const Position& position) const {
  std::size_t count = 1;
  const auto alike = plies_by_hash_.find(std::hash<Position>{}(position));
  if (alike == plies_by_hash_.end()) return count;
  for (const std::size_t ply : alike->second) {
    if (count == luft::detail::occurrences_to_end) break;
    if (position.repeats(log_.history[ply].position_before())) ++count;
  }
  return count;
}

std::optional<Outcome> Game::automatic_outcome(const Position& position) const {
  if (std::optional<Outcome> ended = position.outcome(); ended || !automatic_draws_) return ended;
  const Color turn = position.turn();
  if (position.is_insufficient_material()) {
    return Access::outcome(Ending::insufficient_material, turn, std::nullopt,
                           "Insufficient material: neither side can win.");
  }
  if (occurrences(position) >= luft::detail::occurrences_to_end) {
    return Access::outcome(Ending::fivefold_repetition, turn);
  }
  if (!has_lacked_progress(position, luft::detail::quiet_plies_to_end)) return std::nullopt;
  return Access::outcome(Ending::seventy_five_moves, turn);
}

std::vector<Outcome> Game::claims(const Position& position) const {
  std::vector<Outcome> draws;
  if (is_game_over() || automatic_outcome(position)) return draws;
  if (occurrences(position) >= luft::detail::occurrences_to_claim) {
    draws.push_back(Access::outcome(Ending::threefold_repetition, position.turn()));
  }
  if (has_lacked_progress(position, luft::detail::quiet_plies_to_claim)) {
    draws.push_back(Access::outcome(Ending::fifty_moves, position.turn()));
  }
  return draws;
}

std::vector<Outcome> Game::claimable_draws() const { return claims(position_); }

std::vector<Outcome> Game::claimable_draws(Move announced) const {
  Position next = position_;
  return next.play(announced) ? claims(next) : std::vector<Outcome>{};
}

std::vector<Move> Game::draw_claiming_moves() const {
  std::vector<Move> moves = legal_moves();
  std::erase_if(moves, [&](Move move) { return claimable_draws(move).empty(); });
  return moves;
}

Result<void> Game::claim_draw() { return log_.claim_draw(claimable_draws()); }

Result<void> Game::claim_draw(Move announced) {
  if (!is_game_over() && position_.is_legal(announced) && claimable_draws(announced).empty()) {
    return luft::detail::no_claim();
  }
  const Result<Move> played = make_move(announced);
  return played ? claim_draw() : played.error();
}

Result<void> Game::offer_draw(Color by) { return log_.offer_draw(by, position_.fullmove_number()); }
Result<void> Game::accept_draw(Color by) { return log_.accept_draw(by); }
Result<void> Game::decline_draw(Color by) { return log_.decline_draw(by); }
Result<void> Game::resign(Color by) { return end_by_loss(Ending::resignation, by); }
Result<void> Game::end_by_timeout(Color color) { return end_by_loss(Ending::timeout, color); }

Result<void> Game::end_by_ruling(std::optional<Color> winner) {
  return end_as_recorded(Ending::ruling, winner);
}

Result<void> Game::end_as_recorded(Ending ending, std::optional<Color> winner,
                                   std::optional<Color> conceded_by) {
  return log_.end_as_recorded(ending, winner, conceded_by, claimable_draws());
}

Result<void> Game::end_by_loss(Ending ending, Color loser) {
  if (is_game_over()) return log_.game_over();
  log_.concede(ending, loser, position_.can_win(opposite(loser)));
  return {};
}

}  // namespace luft::variants
