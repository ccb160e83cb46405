#include "engine/levels.hpp"

#include <algorithm>
#include <bit>

#include "core/key.hpp"
#include "engine/exchange.hpp"

namespace luft::detail {
namespace {

constexpr std::array<Handicap, 10> handicaps{{
    {0, 1000},
    {0, 380},
    {0, 190},
    {200, 110},
    {700, 62},
    {2'200, 36},
    {6'000, 20},
    {18'000, 10},
    {70'000, 0},
    {400'000, 0},
}};

// Even the top levels vary their first moves.
constexpr int opening_moves = 5;
constexpr int opening_noise = 24;

std::uint64_t scrambled(std::uint64_t bits) noexcept {
  bits = (bits ^ bits >> 32) * 0xc83b'6e15'a94d'72f1;
  bits = (bits ^ bits >> 29) * 0x97d2'4ab8'e563'1c0f;
  return bits ^ bits >> 32;
}

}  // namespace

Handicap handicap_for(int level, const Position& position) noexcept {
  Handicap handicap = handicaps[level - 1];
  if (position.fullmove_number() <= opening_moves) {
    handicap.noise = std::max(handicap.noise, opening_noise);
  }
  // Noise would drown the small steps by which a game is won, so it fades when nothing happens.
  handicap.noise = handicap.noise * std::clamp(50 - position.halfmove_clock(), 0, 40) / 40;

  // Nobody enjoys being chased around by an opponent that cannot mate.
  if (!has_several(position.pieces(opposite(position.turn())).bits())) {
    handicap.noise = 0;
    handicap.nodes = std::max<std::uint64_t>(handicap.nodes, level >= 4 ? 30'000 : 2'000 * level);
  }
  return handicap;
}

int move_bias(const Handicap& handicap, std::uint64_t seed, const Position& position, Move move,
              std::optional<Move> last_move) noexcept {
  const State& state = Access::state(position);
  const std::uint64_t chance =
      scrambled(scrambled(scrambled(seed) + position_key(state)) +
                std::bit_cast<std::uint16_t>(move) + (std::uint64_t{state.fullmove_number} << 16));
  int bias = static_cast<int>(chance % static_cast<std::uint64_t>(handicap.noise + 1));
  // People seldom overlook a capture, least of all of the piece that has just moved. One that
  // loses material gets no such help.
  if (is_noisy(state, move) && exchange_gains(state, move, 0)) {
    bias += last_move && last_move->to() == move.to() ? handicap.noise / 2 : handicap.noise / 4;
  }
  return bias;
}

}  // namespace luft::detail
