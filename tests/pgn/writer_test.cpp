// PgnWriter gives what to_pgn gives for the same game.
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "pgn_support.hpp"

namespace luft::test {
namespace {

std::string streamed(const std::string& text, PgnWriter& writer) {
  PgnReader reader = PgnReader::from_text(text);
  while (reader.visit_next(writer)) {
  }
  return std::exchange(writer.text(), {});
}

std::string through_trees(const std::string& text, const PgnWriterOptions& options) {
  std::string written;
  for (PgnGame& game : games_in(text)) {
    for (PgnNode* node = &game.root(); node != nullptr; node = node->next_in_tree()) {
      if (!options.comments) node->comment() = node->comment_before() = {};
      if (!options.variations) node->remove_variations();
      if (!options.nags) node->nags().clear();
    }
    if (game.errors().empty()) written += to_pgn_checked(game).value_or("");
  }
  return written;
}

void expect_same_either_way(const std::string& text) {
  for (const PgnWriterOptions& options :
       {PgnWriterOptions{}, {.comments = false}, {.variations = false}, {.nags = false}}) {
    PgnWriter writer{options};
    EXPECT_EQ(streamed(text, writer), through_trees(text, options)) << text.substr(0, 2000);
  }
}

void expect_each_position_follows(const PgnGame& game) {
  for (const PgnNode* node = game.root().next(); node != nullptr; node = node->next_in_tree()) {
    Position position = node->parent()->position();
    ASSERT_TRUE(node->move() ? position.play(*node->move()) : position.pass());
    ASSERT_TRUE(position == node->position());
  }
}

// Legal moves, with annotations and variations in any order and at any place.
std::string disorderly_line(std::mt19937& random, Position position, int depth) {
  constexpr const char* annotations[] = {"{a}",     "{}",          "$7",        "!?",
                                         "{[%clk}", "{0:01] % b}", "; }\xe9\n", "(=)"};
  std::string text;
  std::optional<Position> before;
  for (auto parts = random() % (depth == 0 ? 120 : 7); parts > 0; --parts) {
    const auto choice = random() % 8;
    const MoveList moves = position.legal_moves();
    if (choice < 2 && before && depth < 4) {
      text += "(" + disorderly_line(random, *before, depth + 1) + ")";
    } else if (choice < 4 || moves.empty()) {
      text += annotations[random() % std::size(annotations)];
    } else if (before = position; random() % 20 == 0 && position.pass()) {
      text += "--";
    } else {
      const Move move = moves[random() % moves.size()];
      text += to_uci(position, move);
      position.play_unchecked(move);
    }
    text += ' ';
  }
  return text;
}

TEST(PgnWriter, AgreesWithTheTreeOnAnnotationsInAnyOrder) {
  std::mt19937 random{1};
  const Position starts[] = {Position::initial(), Position::chess960(77).value(),
                             parse_fen("7k/2P1Q3/8/8/1Q2Q3/8/6p1/K7 w - - 0 98").value()};
  for (int round = 0; round < 150 && !HasFailure(); ++round) {
    const Position& start = starts[round % 3];
    const std::string text =
        concat("[Result \"*\"][B \"\\\"\"][FEN \"", to_fen(start), "\"][A \"2\"][A \"1\"]\n",
               disorderly_line(random, start, 0), "*");
    const PgnGame game = one_game(text);
    ASSERT_THAT(game.errors(), IsEmpty()) << text;
    expect_each_position_follows(game);
    expect_same_either_way(text);
  }
}

TEST(PgnWriter, AgreesWithTheTreeOnEveryCase) {
  int files = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator{LUFT_SOURCE_DIR "/tests/pgn/cases"}) {
    if (entry.path().extension() != ".pgn") continue;
    std::ostringstream text;
    text << std::ifstream{entry.path(), std::ios::binary}.rdbuf();
    expect_same_either_way(text.str());
    ++files;
  }
  EXPECT_GT(files, 50);
}

TEST(PgnWriter, ARefusedGameWritesNothingAndSaysWhy) {
  const std::string sound = to_pgn(one_game("1. d4 *"));
  const std::pair<std::string, ErrorCode> refused[] = {
      {"1. e4 (1. e5) *", ErrorCode::wrong_pattern},
      {"1. e4 {" + std::string(600'000, '\xe9') + "} *", ErrorCode::limit_exceeded}};
  PgnWriter writer{{.variations = false}};
  for (const auto& [text, code] : refused) {
    EXPECT_EQ(streamed(sound + text, writer), sound);
    EXPECT_EQ(writer.error().value().code(), code);
    EXPECT_EQ(streamed(sound, writer), sound);
    EXPECT_FALSE(writer.error());
  }
}

// Hides the players, and skips the games that have an Event.
template <class Base>
struct Censor : Base {
  void tag(std::string_view name, std::string_view /*value*/) override {
    has_event = has_event || name == "Event";
    Base::tag(name == "White" ? "white" : "no name\"]", "a\n\"b\"");
  }
  bool wants_moves() override { return !std::exchange(has_event, false); }
  void comment(std::string_view /*text*/) override { Base::comment(" x}\n1-0"); }
  bool has_event = false;
};

TEST(PgnWriter, WhatADerivedClassPassesOnStaysText) {
  const std::string text = "[White \"w\"][Black \"b\"] 1. e4 {c} *\n[Event \"e\"] 1. d4 *";
  Censor<PgnWriter> writer;
  const std::string written = streamed(text, writer);
  EXPECT_FALSE(writer.error());
  EXPECT_EQ(one_game(written).tag("White"), "a \"b\"");
  EXPECT_THAT(written, testing::EndsWith("[no_name__ \"a \\\"b\\\"\"]\n\n1. e4 {x｝ 1-0} *\n\n"));

  Censor<PgnGameBuilder> builder;
  ASSERT_TRUE(PgnReader::from_text(text).visit_next(builder));
  EXPECT_EQ(to_pgn(builder.game()), written);
}

}  // namespace
}  // namespace luft::test
