#include <gmock/gmock.h>

#include <luft/notation/diagram.hpp>

#include "support/positions.hpp"

namespace luft::test {
namespace {

TEST(Diagram, MarksHighlightsAndCheckWithoutColour) {
  EXPECT_EQ(to_diagram(after("e4 f5 Qh5"), {.highlights = {"d1"_sq, "h5"_sq}}),
            "8  r  n  b  q (k) b  n  r \n"
            "7  p  p  p  p  p  .  p  p \n"
            "6  .  .  .  .  .  .  .  . \n"
            "5  .  .  .  .  .  p  . [Q]\n"
            "4  .  .  .  .  P  .  .  . \n"
            "3  .  .  .  .  .  .  .  . \n"
            "2  P  P  P  P  .  P  P  P \n"
            "1  R  N  B [.] K  B  N  R \n"
            "   a  b  c  d  e  f  g  h \n");
}

TEST(Diagram, FromBlacksSideHasWhitesOutlinedPiecesOnTop) {
  const std::string text = to_diagram(Position::initial(), {DiagramStyle::unicode, Color::black});
  EXPECT_THAT(text, testing::StartsWith("1  ♖  ♘  ♗  ♔  ♕ "));
  EXPECT_THAT(text, testing::EndsWith("   h  g  f  e  d  c  b  a \n"));
}

TEST(Diagram, ColourEndsWithEachRow) {
  std::istringstream lines{
      to_diagram(Position::initial(), {.style = DiagramStyle::color, .coordinates = false})};
  int rows = 0;
  for (std::string line; std::getline(lines, line); ++rows) EXPECT_TRUE(line.ends_with("\x1b[0m"));
  EXPECT_EQ(rows, 8);
}

TEST(Diagram, GrowsWithItsSquares) {
  const std::string large = to_diagram(Position{}, {.square_size = 3});
  EXPECT_EQ(std::count(large.begin(), large.end(), '\n'), 25);
  EXPECT_EQ(large.size(), 25U * (2 + 8 * 7 + 1));
  EXPECT_NE(large.find("8    r      n      b   "), std::string::npos);
  EXPECT_EQ(to_diagram(Position{}, {.square_size = -5}), to_diagram(Position{}));
}

TEST(Diagram, DrawsPiecesAsPicturesOnLargeColouredSquares) {
  const auto has = [](int size, std::string_view sign) {
    return to_diagram(Position{}, {.style = DiagramStyle::color, .square_size = size}).find(sign) !=
           std::string::npos;
  };
  EXPECT_TRUE(has(3, "♞") && !has(3, "█"));
  EXPECT_TRUE(!has(4, "♞") && has(4, "█"));
}

}  // namespace
}  // namespace luft::test
