#pragma once

#include <luft/core/position.hpp>
#include <span>

#include "engine/move_picker.hpp"
#include "engine/value.hpp"

namespace luft::detail {

// What the search keeps about one position of its path.
struct Ply {
  Position position;
  std::uint64_t key = 0;
  int plies_since_null_move = 0;
  int evaluation = no_value;  // none in check
  int double_extensions = 0;
  int cutoffs = 0;    // among this node and its recent siblings
  int reduction = 0;  // while `move` is searched less deeply
  bool in_check = false;
  Move move{};  // being searched from here; `Move{}` for a null move
  Move killer{};
  ContinuationHistory* continuations = nullptr;  // of `move`
  int line_length = 0;
  std::array<Move, max_ply> line{};  // the principal variation from here
  // The second serves the search that tests a move for being singular, at the same ply.
  std::array<MoveBuffer, 2> buffers{};

  [[nodiscard]] const State& state() const noexcept { return Access::state(position); }
};

// The positions from the root, which is ply 0, to the node that is being searched.
class SearchPath {
 public:
  // `earlier_keys` are those of the game's positions before the root, oldest first.
  void start(const Position& root, std::span<const std::uint64_t> earlier_keys,
             History& history) noexcept;

  [[nodiscard]] Ply& operator[](int ply) noexcept { return plies_[ply + look_back]; }
  [[nodiscard]] const Ply& operator[](int ply) const noexcept { return plies_[ply + look_back]; }

  // Fills the ply after `ply` with what `move` leads to. `Move{}` is the null move.
  void play(int ply, Move move, History& history) noexcept;
  // Makes `move`, and the line of the next ply, the principal variation of `ply`.
  void extend_line(int ply, Move move) noexcept;

  [[nodiscard]] bool is_draw(int ply) const noexcept;
  [[nodiscard]] QuietContext quiet_context(int ply) const noexcept;

 private:
  // History looks this far back, so there are as many blank plies before the root.
  static constexpr int look_back = 4;

  std::span<const std::uint64_t> earlier_keys_;
  std::array<Ply, look_back + max_ply + 2> plies_;
};

}  // namespace luft::detail
