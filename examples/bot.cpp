// A small alpha-beta bot with a transposition table. It plays both sides of a mate in three.
// Its output matches: Nh6.* Kh8 Qg8.* Rxg8 Nf7#
#include <algorithm>
#include <iostream>
#include <luft/luft.hpp>
#include <vector>

using namespace luft;

class Bot {
 public:
  Move choose(PositionHistory& line, int depth) {
    const std::uint64_t key = polyglot_key(line.position());
    for (int deeper = 1; deeper <= depth; ++deeper) search(line, key, deeper, -mate, mate);
    return choice_;
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    Move best{};
  };
  static constexpr int mate = 1'000'000;

  static int material_lead(const Position& position) {
    int lead = 0;
    for (const Square square : position.pieces()) {
      const ColoredPiece piece = *position.piece_at(square);
      lead += PieceValues{}[piece.type()] * (piece.color() == position.turn() ? 1 : -1);
    }
    return lead;
  }

  int search(PositionHistory& line, std::uint64_t key, int depth, int alpha, int beta,
             int ply = 0) {
    const Position position = line.position();
    if (position.count_legal_moves() == 0) return position.is_check() ? ply - mate : 0;
    if (ply > 0 && line.occurrences() > 1) return 0;
    if (depth == 0) return material_lead(position);

    // The move that was best here before goes first, and then those that win the most.
    Entry& entry = table_[key % table_.size()];
    std::vector<std::pair<int, Move>> moves;
    for (const Move move : position.legal_moves()) {
      const bool is_remembered = entry.key == key && entry.best == move;
      moves.emplace_back(is_remembered ? -mate : -*static_exchange(position, move), move);
    }
    std::sort(moves.begin(), moves.end());

    for (const auto& [rank, move] : moves) {
      line.play_unchecked(move);
      const std::uint64_t next_key = polyglot_key_after(position, key, move);
      const int value = -search(line, next_key, depth - 1, -beta, -alpha, ply + 1);
      line.undo_unchecked();
      if (value <= alpha) continue;
      alpha = value;
      entry = {key, move};
      if (ply == 0) choice_ = move;
      if (alpha >= beta) break;
    }
    return alpha;
  }

  std::vector<Entry> table_ = std::vector<Entry>(1 << 16);
  Move choice_{};
};

int main() {
  PositionHistory line{parse_fen("r5k1/5Npp/8/8/8/1Q6/6PP/7K w - -").value()};
  Bot bot;
  while (line.position().count_legal_moves() > 0 && !line.can_claim_draw()) {
    const Move move = bot.choose(line, 5);
    std::cout << to_san(line.position(), move) << ' ';
    line.play_unchecked(move);
  }
  std::cout << '\n';
}
