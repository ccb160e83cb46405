#include <luft/coach/tactics.hpp>

#include "coach/coach_support.hpp"

namespace luft::test {
namespace {

// "fork 1: c7 > a8 e8", with " | h8" for the square behind.
std::vector<std::string> tactics_in(std::string_view start, const std::string& line) {
  std::vector<std::string> found;
  for (const Tactic& tactic : find_tactics(fen(start), moves_from(fen(start), line)).value()) {
    std::ostringstream text;
    text << tactic.theme() << ' ' << tactic.ply() << ':';
    for (const Square square : tactic.attackers()) text << ' ' << square;
    text << " >";
    for (const Square square : tactic.targets()) text << ' ' << square;
    if (tactic.behind()) text << " | " << *tactic.behind();
    found.push_back(text.str());
  }
  return found;
}

TEST(Tactics, EachWayToWinMaterialIsFoundWithItsSquares) {
  const std::vector<std::array<const char*, 3>> cases{
      {"4k3/8/8/2b5/8/8/8/2R1K3 w", "Rxc5", "hangingPiece 1: c1 > c5"},
      {"r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Kd7 Nxa8", "fork 1: c7 > a8 e8"},
      {"8/8/8/3k3q/8/8/8/RK6 w", "Ra5+ Kd4 Rxh5", "skewer 1: a5 > d5 | h5"},
      {"3q2k1/7p/8/8/8/3B4/8/3RK3 w", "Bxh7+ Kxh7 Rxd8", "discoveredAttack 1: d1 > d8"},
      {"4k3/8/8/8/4N3/8/8/4RK2 w", "Nf6+", "doubleCheck 1: e1 f6 > e8"},
      {"4k3/4q3/8/8/8/8/5K2/R7 w", "Re1 Kd8 Rxe7", "pin 1: e1 > e7 | e8"},
      {"7k/8/8/8/8/1P6/b1P5/2K5 w", "Kb2 Kg8 Kxa2", "trappedPiece 1: b2 > a2"},
      {"6k1/6p1/5n2/3b2B1/8/8/8/3RK3 w", "Bxf6 gxf6 Rxd5", "capturingDefender 1: g5 > f6 | d5"},
      {"3qk3/5p2/8/8/2B5/8/8/3QK3 w", "Bxf7+ Kxf7 Qxd8", "deflection 1: f7 > e8 | d8"},
      {"8/P7/8/8/8/8/7k/K7 w", "a8=Q", "promotion 1: a8 >"},
  };
  for (const auto& [start, line, tactic] : cases) {
    EXPECT_THAT(tactics_in(start, line), testing::Contains(tactic));
  }
}

TEST(Tactics, EachNamedMateIsFound) {
  const std::vector<std::array<const char*, 3>> cases{
      {"6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "backRankMate 1: a8 > g8"},
      {"6rk/6pp/8/6N1/8/8/8/4K3 w", "Nf7#", "smotheredMate 1: f7 > h8"},
      {"8/4N1pk/8/8/8/R7/8/4K3 w", "Rh3#", "anastasiaMate 1: h3 > h7"},
      {"7k/R7/5N2/8/8/8/8/4K3 w", "Rh7#", "arabianMate 1: h7 > h8"},
      {"2kr4/3n4/8/8/5B2/8/8/4KB2 w", "Ba6#", "bodenMate 1: a6 > c8"},
      {"R7/4kp2/5N2/4P3/8/8/8/4K3 w", "Re8#", "hookMate 1: e8 > e7"},
  };
  for (const auto& [start, line, tactic] : cases) {
    EXPECT_THAT(tactics_in(start, line), ElementsAre(testing::StartsWith("mate 1"), tactic));
  }
}

TEST(Tactics, AForkThatWinsNothingIsNone) {
  EXPECT_THAT(tactics_in("r2qk3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Qxc7"), ElementsAre());
}

TEST(Tactics, TakingBackIsNoHangingPiece) {
  const Position start = fen("4k3/8/8/2b5/8/4N3/5P2/4K3 b");
  const std::vector<Move> moves = moves_from(start, "Bxe3 fxe3");
  EXPECT_THAT(find_tactics(start, moves[0], std::span{moves}.subspan(1)).value(), ElementsAre());
}

TEST(Tactics, AnIllegalLineIsRefused) {
  const Move e4 = parse_move({}, "e4").value();
  EXPECT_THAT(find_tactics({}, std::array{e4, e4}).error().message(),
              HasSubstr("Ply 2 is illegal"));
}

}  // namespace
}  // namespace luft::test
