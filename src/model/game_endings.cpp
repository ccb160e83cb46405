// The ways in which a game ends: by itself, by a claim, or by what a player says.
#include <algorithm>
#include <luft/adjudication/winnability.hpp>
#include <luft/model/game.hpp>

#include "adjudication/plainly_dead.hpp"
#include "core/draw_rules.hpp"
#include "model/game_log.hpp"

namespace luft {

std::string_view Game::result() const noexcept {
  return log_.outcome ? log_.outcome->result() : "*";
}

// The plies at which `position` has stood, if it stands at `ply`.
std::vector<int> Game::occurrences(const Position& position, std::size_t ply) const {
  std::vector<int> plies;
  detail::for_each_repetition(
      position, ply,
      [&](std::size_t earlier) -> const Position& { return log_.history[earlier].before_; },
      [&](std::size_t earlier) { plies.push_back(static_cast<int>(earlier)); });
  if (!plies.empty()) plies.push_back(static_cast<int>(ply));
  return plies;
}

std::optional<Outcome> Game::automatic_outcome(const Position& position, std::size_t ply) const {
  const Color turn = position.turn();
  const std::size_t legal_moves = position.count_legal_moves();
  if (legal_moves == 0) {
    if (position.is_check()) return Outcome{Ending::checkmate, turn, opposite(turn)};
    return Outcome{Ending::stalemate, turn};
  }
  if (!automatic_draws_) return std::nullopt;
  if (detail::is_plainly_dead(position, legal_moves)) {
    const bool lacks_material = position.is_insufficient_material();
    return Outcome{lacks_material ? Ending::insufficient_material : Ending::dead_position, turn};
  }
  if (std::vector<int> plies = occurrences(position, ply);
      plies.size() >= detail::occurrences_to_end) {
    return Outcome{Ending::fivefold_repetition, turn, std::nullopt, std::move(plies)};
  }
  if (position.halfmove_clock() >= detail::quiet_plies_to_end)
    return Outcome{Ending::seventy_five_moves, turn};
  return std::nullopt;
}

std::vector<Outcome> Game::claims(const Position& position, std::size_t ply) const {
  std::vector<Outcome> found;
  if (is_game_over() || automatic_outcome(position, ply)) return found;
  if (std::vector<int> plies = occurrences(position, ply);
      plies.size() >= detail::occurrences_to_claim) {
    found.push_back({Ending::threefold_repetition, position.turn(), {}, std::move(plies)});
  }
  if (position.halfmove_clock() >= detail::quiet_plies_to_claim) {
    found.push_back({Ending::fifty_moves, position.turn()});
  }
  return found;
}

std::vector<Outcome> Game::claimable_draws() const {
  return claims(position_, log_.history.size());
}

std::vector<Outcome> Game::claimable_draws(Move announced) const {
  Position next = position_;
  if (!next.play(announced)) return {};
  return claims(next, log_.history.size() + 1);
}

std::vector<Move> Game::draw_claiming_moves() const {
  std::vector<Move> moves;
  for (const Move move : legal_moves()) {
    if (!claimable_draws(move).empty()) moves.push_back(move);
  }
  return moves;
}

Result<void> Game::claim_draw() { return log_.claim_draw(claimable_draws()); }

Result<void> Game::claim_draw(Move announced) {
  if (!is_game_over() && position_.is_legal(announced) && claimable_draws(announced).empty()) {
    return detail::no_claim();
  }
  if (const Result<Move> played = make_move(announced); !played) return played.error();
  return claim_draw();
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
  log_.concede(ending, loser,
               winnability(position_, opposite(loser)).verdict() != Verdict::unwinnable);
  return {};
}

}  // namespace luft
