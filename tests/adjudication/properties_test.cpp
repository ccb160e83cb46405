#include <gtest/gtest.h>

#include <luft/luft.hpp>

#include "adjudication/mobility.hpp"
#include "support/cramped_positions.hpp"
#include "support/mating_line.hpp"
#include "support/positions.hpp"

namespace luft {
namespace {

Verdict verdict_of(const Position& position, Color color) {
  const Winnability answer = winnability(position, color, {.nodes = 2000});
  if (answer.verdict() == Verdict::winnable) {
    EXPECT_TRUE(test::is_mating_line(position, answer.line(), color)) << to_fen(position);
  }
  return answer.verdict();
}

bool are_contrary(Verdict a, Verdict b) {
  return a != b && a != Verdict::undetermined && b != Verdict::undetermined;
}

// For positions without castling rights or en passant.
Position reflected(const Position& position, bool swap_colors) {
  const auto color_for = [&](Color color) { return swap_colors ? opposite(color) : color; };
  Setup setup;
  for (const Square square : position.pieces()) {
    const ColoredPiece piece = position.piece_at(square).value();
    setup.set_piece(Square::from_index_unchecked(square.index() ^ (swap_colors ? 56 : 7)),
                    ColoredPiece{color_for(piece.color()), piece.type()});
  }
  setup.set_turn(color_for(position.turn()));
  return Position::from_setup(setup).value();
}

TEST(WinnabilityProperty, MirroringAndSwappingColoursGiveNoContraryVerdict) {
  test::CrampedPositions positions{1};
  for (int unwinnable = 0; unwinnable < 10;) {
    const Position position = positions.next();
    const Verdict verdict = verdict_of(position, Color::white);
    unwinnable += verdict == Verdict::unwinnable ? 1 : 0;
    EXPECT_FALSE(are_contrary(verdict, verdict_of(reflected(position, false), Color::white)) ||
                 are_contrary(verdict, verdict_of(reflected(position, true), Color::black)))
        << to_fen(position);
  }
}

TEST(WinnabilityProperty, AnUnwinnableSideStaysSoAfterEveryMove) {
  test::CrampedPositions positions{2};
  for (int found = 0; found < 100;) {
    const Position position = positions.next();
    if (winnability(position, Color::white, {.nodes = 50}).verdict() != Verdict::unwinnable)
      continue;
    ++found;
    for (const Move move : position.legal_moves()) {
      Position next = position;
      next.play_unchecked(move);
      EXPECT_NE(verdict_of(next, Color::white), Verdict::winnable) << to_fen(position) << move;
    }
  }
}

TEST(WinnabilityProperty, NoPositionBeforeAMateIsUnwinnableForTheWinner) {
  std::mt19937 random{3};
  test::CrampedPositions positions{3};
  for (int mates = 0; mates < 30;) {
    std::vector<Position> game{mates % 2 == 0 ? Position::initial() : positions.next()};
    for (MoveList moves; game.size() < 200 && !(moves = game.back().legal_moves()).empty();) {
      game.push_back(game.back());
      game.back().play_unchecked(moves[random() % moves.size()]);
    }
    if (!game.back().is_checkmate()) continue;
    ++mates;
    for (const Position& position : game) {
      const Color winner = opposite(game.back().turn());
      EXPECT_NE(winnability(position, winner, {.nodes = 100}).verdict(), Verdict::unwinnable);
      EXPECT_FALSE(is_plainly_dead(position)) << to_fen(position);
    }
  }
}

TEST(WinnabilityProperty, NoPieceEverLeavesItsRangeAndNoWallFalls) {
  std::mt19937 random{4};
  test::CrampedPositions positions{4};
  for (int round = 0; round < 1000; ++round) {
    const Position start = positions.next();
    const detail::Mobility mobility{detail::Access::state(start)};
    std::array<detail::Bitboard, 2> reach{};
    for (const detail::Range& range : mobility.ranges()) {
      reach[static_cast<int>(range.color)] |= range.anywhere() | range.dead_ends;
    }
    Position position = start;
    for (int ply = 0; ply < 100 && position.count_legal_moves() > 0; ++ply) {
      const MoveList moves = position.legal_moves();
      const Move move = moves[random() % moves.size()];
      ASSERT_TRUE(detail::has(reach[static_cast<int>(position.turn())], move.to().index()) &&
                  !detail::has(mobility.walls(), move.from().index()))
          << to_fen(start) << ", then " << to_fen(position) << ' ' << move;
      position.play_unchecked(move);
    }
  }
}

}  // namespace
}  // namespace luft
