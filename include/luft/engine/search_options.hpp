#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <luft/core/stop_token.hpp>
#include <luft/engine/analysis.hpp>
#include <luft/engine/rating.hpp>
#include <luft/engine/tablebase.hpp>
#include <optional>
#include <vector>

namespace luft {

/// The clock of the side to move. A negative time counts as none.
struct SearchClock {
  /// What the clock shows.
  std::chrono::milliseconds time_left{};
  /// What it gains with each move.
  std::chrono::milliseconds increment{};
  /// How many moves, this one included, until it is filled up again.
  std::optional<int> moves_to_go{};
  /// What each move loses between the search's end and the clock's stopping.
  std::chrono::milliseconds overhead{10};
};

/// What to search for, and how long. The first limit that is reached ends the search, though one
/// ply is searched in any case. With no limit, it may run until `stop` is requested.
struct SearchOptions {
  /// At most this many plies; 1 or more.
  std::optional<int> depth{};
  /// At most this many positions.
  std::optional<std::uint64_t> nodes{};
  /// At most this long.
  std::optional<std::chrono::milliseconds> time{};
  /// As long as a player with this clock can afford.
  std::optional<SearchClock> clock{};
  /// Until a mate in at most this many moves is found, or seems not to exist; 1 or more.
  std::optional<int> mate{};

  /// How many of the best moves to find lines for; 1 or more.
  int lines = 1;
  /// If not empty, only these legal moves are considered.
  std::vector<Move> moves{};

  /// Play at the `rating` that this level stands for.
  std::optional<int> level{};
  /// Decides the choice among plausible moves, at a level or a rating.
  std::uint64_t seed = 0;

  /// Ends the search from any thread. It still returns the best that it has found.
  StopToken stop{};
  /// For thinking on the opponent's time: `time` and `clock` end nothing until this is requested.
  /// The time spent before then counts as spent on the move.
  StopToken ponder_hit{};
  /// Called after each depth, on the thread that called `search()`. It must not use the engine.
  std::function<void(const Analysis&)> on_progress{};
  /// Called likewise before each move of the position is searched, with the depth and the move's
  /// place in the order, from 1. An `Analyser` other than `Engine` may never call it.
  std::function<void(Move move, int number, int depth)> on_root_move{};

  /// Endgame tables for `Engine`. They must outlive the search. A search at a `rating` ignores
  /// them.
  const Tablebase* tablebase = nullptr;

  /// Play as a person of this rating, from `min_rating` to `max_rating`, and not at full strength.
  /// It has its own limits, uses one thread and remembers no other search. Its lines are in its
  /// order of preference, not of score. It overrules `level`.
  std::optional<int> rating{};
};

}  // namespace luft
