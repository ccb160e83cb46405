#pragma once

#include "engine/node.hpp"
#include "engine/search_path.hpp"

// Which nodes and moves deserve less effort, judged without searching them.
namespace luft::detail {

// Whether the side to move has at most one flight square, and a knight, bishop, rook or queen could
// check it from a square that at most its king defends. No lead in material can be trusted then.
bool is_king_in_danger(const State& state) noexcept;

// Reverse futility pruning: the node's value, if it is too far above the window to fall into it.
std::optional<int> reverse_futility_value(const Node& node) noexcept;
// Razoring: whether the node stands so far below the window that only a capture could help.
bool needs_a_capture(const Node& node) noexcept;

// Late-move pruning: whether so many moves have failed that the quiet ones left are not worth it.
bool has_tried_enough_quiet_moves(const Node& node) noexcept;

// Whether any move of the node may be passed over.
bool may_prune_moves(const Node& node, const Ply& here) noexcept;

// Futility, history and exchange pruning: whether the move is too unpromising to search at all.
bool is_futile(const Node& node, const Ply& here, const Candidate& candidate) noexcept;

// By how many plies to shorten the first look at a late move, which has just led to `child`.
int late_move_reduction(const Node& node, const Ply& here, const Ply& child,
                        const Candidate& candidate) noexcept;

// What to add to the depth after a reduced move, now that the evaluation shows what it gained.
int hindsight_extension(const Node& node, const Ply& parent, const Ply& here) noexcept;
// The same when a reduced move has come back with `value`, and is to be searched again.
int second_look_extension(const Node& node, int value) noexcept;

}  // namespace luft::detail
