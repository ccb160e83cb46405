#include <luft/core/perft.hpp>

#include "core/counting.hpp"

namespace luft {
namespace {

using namespace detail;

template <Color Us>
std::uint64_t count_paths(const State& state, int depth) noexcept;

// Makes each move of one set, and counts the paths below it. Each kind of move has its own copy,
// so that making the move folds to a few instructions and the branches are predicted apart.
// `origin` is the piece's square or, with `FromOffset`, what to add to a target to find its pawn.
template <Color Us, MoveKind Kind, bool FromOffset, bool CountInline>
LUFT_NOINLINE std::uint64_t count_below(const State& state, int origin, Bitboard targets,
                                        int depth) noexcept {
  std::uint64_t paths = 0;
  do {
    const int to = pop_lowest(targets);
    State next = state;
    apply(next, Us, Kind, FromOffset ? to + origin : origin, to);
    if constexpr (CountInline) {
      paths += count_moves<opposite(Us)>(next);
    } else {
      paths += count_paths<opposite(Us)>(next, depth);
    }
  } while (targets != 0);
  return paths;
}

template <Color Us, bool LastButOne>
struct PathSink : KindedSink<PathSink<Us, LastButOne>> {
  static constexpr bool captures_only = false;
  const State& state;
  int depth_below;
  std::uint64_t paths = 0;

  template <MoveKind Kind>
  LUFT_INLINE void piece_moves(int from, Bitboard targets) noexcept {
    descend<Kind, false>(from, targets);
  }
  template <MoveKind Kind, int Offset>
  LUFT_INLINE void pawn_moves(Bitboard targets) noexcept {
    descend<Kind, true>(-Offset, targets);
  }

  template <MoveKind Kind, bool FromOffset>
  LUFT_INLINE void descend(int origin, Bitboard targets) noexcept {
    // Rare kinds of move do not earn a copy of the generator.
    constexpr bool count_inline = LastButOne && Kind <= MoveKind::double_step;
    if (targets == 0) return;
    paths += count_below<Us, Kind, FromOffset, count_inline>(state, origin, targets, depth_below);
  }
};

template <Color Us, bool LastButOne>
LUFT_NOINLINE std::uint64_t expand(const State& state, int depth) noexcept {
  PathSink<Us, LastButOne> sink{{}, state, depth - 1};
  generate<Us>(state, sink);
  return sink.paths;
}

template <Color Us>
LUFT_NOINLINE std::uint64_t count_paths(const State& state, int depth) noexcept {
  if (depth == 1) return count_moves<Us>(state);
  return depth == 2 ? expand<Us, true>(state, depth) : expand<Us, false>(state, depth);
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) noexcept {
  if (depth <= 0) return 1;
  const State& state = Access::state(position);
  return position.turn() == Color::white ? count_paths<Color::white>(state, depth)
                                         : count_paths<Color::black>(state, depth);
}

}  // namespace luft
