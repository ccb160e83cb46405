#include "cli/play/chess_coach.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "cli/coach/review_forms.hpp"
#include "common/progress.hpp"
#include "common/typed_move.hpp"

namespace luft::app {

std::string ChessCoach::verdict_on_last(std::span<const Move> played) const {
  const Position& start = live_.game().start_position();
  const ReviewedMove judged = value_or_fail(judge_last_move(start, played, computer_));
  const Position& position = judged.position_before();
  const Move move = judged.move();
  const std::string name = to_movetext(position, std::array{move});
  if (const std::optional<Judgement> judgement = judged.judgement()) {
    return fmt::format("{} is {} {}. {}", name, judgement == Judgement::inaccuracy ? "an" : "a",
                       to_string(*judgement), judged.explanation()->text());
  }
  const Move best = judged.best_line().moves().front();
  const std::string reason =
      explain_move(start, played.first(played.size() - 1), judged.best_line())->text();
  if (best == move) return fmt::format("{} is the best move. {}", name, reason);
  if (judged.score_before().mate() > 0 && judged.score_after() < judged.score_before())
    return fmt::format("{} still wins, but there is a quicker way. {}", name, reason);
  return fmt::format("{} is sound, and about as good as {}.", name, to_san(position, best));
}

std::vector<std::string> ChessCoach::why(std::string_view typed) {
  const Game& game = live_.game();
  if (!typed.empty()) {
    const Move move = value_or_fail(
        parse_typed_move(game.position(), typed, language_, game.board().last_move()));
    return {verdict_on_last(moves_with(game, move))};
  }
  std::vector<Move> played = game.moves();
  const auto& history = game.move_history();
  while (!played.empty() &&
         live_.players().is_computer(history[played.size() - 1].position_before().turn())) {
    played.pop_back();
  }
  std::vector<std::string> lines{
      played.empty() ? "You have not moved yet. To ask about a move, type it too: why e4"
                     : verdict_on_last(played)};
  if (const auto threat = value_or_fail(threat_in(game, computer_)))
    lines.push_back(threat->text());
  return lines;
}

std::vector<std::string> ChessCoach::review() {
  const Game& game = live_.game();
  if (game.move_history().empty()) return {"No move has been played."};
  const Players& players = live_.players();
  ReviewedGame reviewed{live_.pgn(), players.computer[0] != players.computer[1]
                                         ? std::optional{players.human(game)}
                                         : std::nullopt};
  {
    Progress progress{game.move_history().size() + 1, "positions"};
    const auto advance = [&](std::size_t, std::size_t) { progress.advance(); };
    reviewed.review = value_or_fail(
        Review::of(reviewed.record, *computer_.make_analyser(), {.on_progress = advance}));
  }
  // A flag may have fallen meanwhile.
  live_.tick();
  PgnGame annotated = live_.pgn();
  value_or_fail(reviewed.review->write_to(annotated));
  value_or_fail(live_.revise(std::move(annotated)));

  std::vector<std::string> lines;
  std::istringstream text{review_text(reviewed)};
  for (std::string line; std::getline(text, line) && !line.empty();) lines.push_back(line);
  return lines;
}

}  // namespace luft::app
