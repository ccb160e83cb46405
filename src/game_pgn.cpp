#include <algorithm>
#include <array>
#include <luft/game_pgn.hpp>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "game_pgn_resume.hpp"

namespace luft {
namespace {

using detail::StageUnit;

detail::RecordedLine<Move> mainline_of(const PgnGame& record) {
  detail::RecordedLine<Move> line;
  for (const PgnNode* node : record.mainline()) {
    line.moves.push_back(node->move());
    line.times.push_back(node->comment().clock());
  }
  return line;
}

}  // namespace

detail::ResumedClock detail::resumed_clock(const PgnGame& header, Color first_turn,
                                           std::span<const RecordedTime> times) {
  const std::string_view tag = detail::trimmed(header.tag("TimeControl").value_or(""));
  if (tag.empty() || tag == "-" || tag == "?") return {};
  const auto none_because = [&](std::string_view reason) {
    return ResumedClock{std::nullopt,
                        detail::concat("The game goes on without a clock: its time control, ",
                                       quoted_excerpt(tag), ", ", reason, '.')};
  };
  const std::optional<TimeControl> control = time_control_of(header);
  if (!control) return none_because("is not one that Luft can run");

  const TimeStage first = control->stages().front();
  if (times.empty() && first.moves() == 1 && first.time() >= std::chrono::hours{24}) {
    return none_because("gives a time for each move");
  }

  Clock clock{*control, first_turn};
  std::array<bool, 2> lacks_time{};
  for (const RecordedTime& shown : times) {
    const Color mover = clock.turn();
    const std::optional<int> moves_to_go = clock.moves_to_go(mover);
    clock.press();
    lacks_time[static_cast<std::size_t>(mover)] = !shown;
    // A clock shows at least the time of a stage that has just begun. If it does not, the record
    // counts in another way, as chess.com does with the days for each move of a daily game.
    const TimeStage stage = clock.stage(mover);
    if (moves_to_go == 1 && (shown ? *shown < stage.time() : stage.moves() == 1)) {
      return none_because(stage.moves() == 1 ? "gives a time for each move"
                                             : "does not fit the recorded times");
    }
  }
  if (!lacks_time[0] && !lacks_time[1]) return {control, std::nullopt};
  return {control,
          detail::concat(
              "The record does not say how much time is left. The clocks are set by its time "
              "control, ",
              quoted_excerpt(tag), " in seconds, as if moves without a time had taken none.")};
}

// "-", "?" and the like mean that there was no clock, or none that is known.
std::optional<TimeControl> time_control_of(const PgnGame& record) {
  Result<TimeControl> control =
      detail::parse_time_control(record.tag("TimeControl").value_or(""), StageUnit::seconds);
  if (!control) return std::nullopt;
  return std::move(*control);
}

std::optional<std::string> clock_problem_of(const PgnGame& record) {
  return detail::resumed_clock(record, record.root().position().turn(), mainline_of(record).times)
      .problem;
}

PgnGame to_pgn_game(const Game& game) {
  PgnGame record{game.start_position()};
  PgnNode* node = &record.root();
  for (const PlayedMove& played : game.move_history()) {
    node = node->add(played.move()).value();
    node->comment().set_clock(played.time_left());
  }
  detail::record_clock_and_ending(game, record);
  return record;
}

std::string to_pgn(const Game& game) { return to_pgn(to_pgn_game(game)); }

Result<Game> to_game(const PgnGame& record) {
  if (!record.errors().empty()) return Error{record.errors().front()};
  return detail::resume<Game>(record, record.root().position(), mainline_of(record));
}

Game game_up_to(const PgnNode& node) {
  std::vector<Move> moves;
  const PgnNode* start = &node;
  for (; start->move(); start = start->parent()) moves.push_back(*start->move());
  std::reverse(moves.begin(), moves.end());
  Game game{start->position(), {.automatic_draws = false}};
  for (const Move move : moves) game.make_move(move).value();
  return game;
}

}  // namespace luft
