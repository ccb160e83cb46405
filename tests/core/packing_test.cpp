#include <gmock/gmock.h>

#include <luft/core/packing.hpp>
#include <set>

#include "support/positions.hpp"

namespace luft::test {
namespace {

TEST(Packing, PositionsAndMovesComeBack) {
  play_random_games(13, 20, [](const Position& position, Move /*move*/) {
    ASSERT_EQ(unpack_position(pack_position(position).value()).value(), position);
    std::set<int> indices;
    for (const Move move : position.legal_moves()) {
      ASSERT_EQ(unpack_move(position, pack_move(move)).value(), move) << to_fen(position);
      ASSERT_EQ(move_at_index(position, move_index(move)).value(), move) << to_fen(position);
      ASSERT_TRUE(indices.insert(move_index(move)).second);
    }
  });
}

TEST(Packing, HasTheDocumentedLayout) {
  const PackedPosition expected{0x11, 0,    0,    0, 0x18, 0, 0, 0x10,  // a1 e1 d5 e5 e8
                                0x5c, 0x0d, 0x0b, 0, 0,    0, 0, 0,    0,    0, 0, 0,
                                0,    0,    0,    0, 0,    0, 0, 0x40, 0x02, 0, 0, 0x40};
  EXPECT_EQ(pack_position(fen("4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 9")).value(), expected);

  const Position position = fen("4k3/1P6/8/8/8/8/8/R3K3 w Q -");
  const auto move = [&](const char* text) { return parse_move(position, text).value(); };
  EXPECT_EQ(pack_move(move("Ra2")), 8);
  EXPECT_EQ(pack_move(move("b8=N")), 57 + (49 << 6) + (1 << 12));
  EXPECT_EQ(pack_move(move("O-O-O")), 2 + (4 << 6) + (5 << 12));
  EXPECT_EQ(move_index(move("Rb1")), 0);
  EXPECT_EQ(move_index(move("Ra2")), 7);
  EXPECT_EQ(move_index(move("b8=N")), 1792 + 22 + 3);
  EXPECT_EQ(move_index(move("O-O-O")), 1968);
}

TEST(Packing, TellsChess960CastlingFromAKingsStep) {
  const Position position = fen960("4k3/8/8/8/8/8/8/5K1R w H -");
  const Move castling = parse_move(position, "O-O").value();
  const Move step = parse_move(position, "Kg1").value();
  ASSERT_EQ(castling.to(), step.to());
  EXPECT_EQ(unpack_move(position, pack_move(step)).value(), step);
  EXPECT_EQ(move_at_index(position, move_index(castling)).value(), castling);
  EXPECT_NE(move_index(castling), move_index(step));
}

TEST(Packing, OnlyTheLegalMovesUnpack) {
  const Position position = fen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6");
  std::size_t by_bits = 0;
  std::size_t by_index = 0;
  for (int bits = 0; bits < 1 << 15; ++bits) {
    by_bits += unpack_move(position, static_cast<std::uint16_t>(bits)).has_value();
  }
  for (int index = -1; index <= move_index_count; ++index) {
    by_index += move_at_index(position, index).has_value();
  }
  EXPECT_EQ(by_bits, position.count_legal_moves());
  EXPECT_EQ(by_index, position.count_legal_moves());
}

TEST(Packing, DamagedBytesAreRefusedOrAreAnotherPositionsOwn) {
  const PackedPosition sound = pack_position(after("e4 a6 e5 d5")).value();
  int refused = 0;
  for (std::size_t bit = 0; bit < 8 * sound.size(); ++bit) {
    PackedPosition bytes = sound;
    bytes[bit / 8] ^= static_cast<std::uint8_t>(1 << bit % 8);
    const Result<Position> position = unpack_position(bytes);
    refused += !position;
    ASSERT_TRUE(position ? *pack_position(*position) == bytes
                         : position.error().code() == ErrorCode::invalid_position);
  }
  EXPECT_GT(refused, 64);
  EXPECT_THAT(unpack_position({}).error().message(), testing::HasSubstr("version"));
}

TEST(Packing, RefusesMorePiecesThanFit) {
  const Position crowded = fen("rnbqkbnr/pppppppp/8/8/8/P7/PPPPPPPP/RNBQKBNR w - -");
  EXPECT_EQ(pack_position(crowded).error().code(), ErrorCode::limit_exceeded);
}

TEST(WholeMove, ComesBackWithoutItsPosition) {
  play_random_games(9, 60, [](const Position& position, Move /*move*/) {
    for (const Move move : position.legal_moves())
      ASSERT_EQ(unpack_whole_move(pack_whole_move(move)).value(), move);
  });
  EXPECT_FALSE(unpack_whole_move(0));
  EXPECT_FALSE(unpack_whole_move(0xffff));
}

TEST(WholeMove, KeepsTheNumbersThatUsersHaveStored) {
  const Position position = fen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6");
  for (const auto& [text, number] : {std::pair{"Ra2", 12296},
                                     {"Rxa8", 12344},
                                     {"O-O", 33030},
                                     {"O-O-O", 37122},
                                     {"exd6", 31019},
                                     {"bxa8=N", 44152}}) {
    EXPECT_EQ(pack_whole_move(parse_move(position, text).value()), number) << text;
  }
}

TEST(Planes, HoldThePiecesTheTurnAndTheRights) {
  const auto planes = planes_of(fen("r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6"));
  const SquareSet all = SquareSet::all();
  const std::array<SquareSet, plane_count> expected{{{"e5"_sq},
                                                     {},
                                                     {},
                                                     {"h1"_sq},
                                                     {},
                                                     {"e1"_sq},
                                                     {"d5"_sq},
                                                     {},
                                                     {},
                                                     {"a8"_sq},
                                                     {},
                                                     {"e8"_sq},
                                                     all,
                                                     all,
                                                     {},
                                                     {},
                                                     all,
                                                     {"d6"_sq}}};
  EXPECT_EQ(planes, expected);
}

}  // namespace
}  // namespace luft::test
