#pragma once

#include <luft/core/detail/state.hpp>
#include <luft/core/result.hpp>
#include <optional>

// From what a player asks for to the legal move, or to the reason why there is none.
namespace luft::detail {

// The side on which a king's move from `from` to `to` asks to castle, legal or not.
std::optional<CastlingSide> castling_intent(const State& state, int from, int to) noexcept;

Result<Move> find_move(const State& state, Color us, int from, int to,
                       std::optional<PieceType> promotion);

Result<Move> find_castling(const State& state, Color us, CastlingSide side);

}  // namespace luft::detail
