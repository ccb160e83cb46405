// Whatever Luft writes, it reads back.
#include <random>

#include "pgn_support.hpp"

namespace luft::test {
namespace {

constexpr std::size_t mebibyte = 1 << 20;

// The writer adds any of the seven that is missing, so only such a game can come back equal.
PgnGame game_with_roster() { return one_game(to_pgn(PgnGame{})); }

// Between two others, since the reader has to find where it starts and ends.
std::vector<PgnGame> read_among_others(const std::string& text) {
  const std::string other = to_pgn(one_game("1. e4 {\"} *"));
  return games_in(other + text + other);
}

void expect_reads_back(const PgnGame& game) {
  const Result<std::string> text = to_pgn_checked(game);
  ASSERT_TRUE(text) << text.error();
  const std::vector<PgnGame> games = read_among_others(*text);
  const std::string start = text->substr(0, 2000);
  ASSERT_EQ(games.size(), 3U) << start;
  EXPECT_THAT(games[1].errors(), IsEmpty()) << start;
  EXPECT_THAT(games[1].warnings(), IsEmpty()) << start;
  EXPECT_TRUE(games[1] == game) << start;
}

void expect_refused(const PgnGame& game, const char* limit) {
  const Result<std::string> text = to_pgn_checked(game);
  ASSERT_FALSE(text) << limit;
  EXPECT_EQ(text.error().code(), ErrorCode::limit_exceeded);
  EXPECT_THAT(text.error().message(), HasSubstr(limit));
  EXPECT_EQ(read_among_others(to_pgn(game)).at(1).errors().at(0).code(), ErrorCode::limit_exceeded);
}

PgnNode& pass(PgnNode& node) { return *node.add_null_move().value(); }

TEST(PgnRoundTrip, ACommentIsMeasuredAsUtf8) {
  PgnGame game = game_with_roster();
  game.root().comment().append(std::string(mebibyte / 2, '\xe9'));
  expect_reads_back(game);
  game.root().comment() = PgnComment{"x" + game.root().comment().text()};
  expect_refused(game, "comment is longer than the limit of 1 MiB");
}

TEST(PgnRoundTrip, ATagIsMeasuredWithItsEscapes) {
  PgnGame game = game_with_roster();
  game.set_tag("Site", std::string(mebibyte / 2, '"')).value();
  expect_reads_back(game);
  game.set_tag("Site", std::string(mebibyte / 2, '"') + "x").value();
  expect_refused(game, "tag is longer than the limit of 1 MiB");
}

TEST(PgnRoundTrip, TheTagsThatTheWriterAddsCount) {
  PgnGame game = game_with_roster();
  for (int tag = 7; tag < 1000; ++tag) game.set_tag(concat("T", tag), "").value();
  expect_reads_back(game);
  game.remove_tag("Site");
  game.set_tag("More", "").value();
  expect_refused(game, "1,000 tags");
}

TEST(PgnRoundTrip, TheMovesOfVariationsCount) {
  PgnGame game = game_with_roster();
  PgnNode* node = &game.root();
  for (int move = 0; move < 250'000; ++move) {
    const char* const moves[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    node = node->add(parse_move(node->position(), moves[move % 4]).value()).value();
  }
  expect_reads_back(game);
  pass(game.root());
  expect_refused(game, "250,000 moves");
}

TEST(PgnRoundTrip, VariationsNestAsDeepAsTheReaderGoes) {
  PgnGame game = game_with_roster();
  PgnNode* node = &game.root();
  const auto branch = [&] {
    pass(*node);
    node = &pass(*node);
  };
  for (int level = 0; level < 1000; ++level) branch();
  expect_reads_back(game);
  branch();
  expect_refused(game, "nested deeper than the limit of 1,000");
}

TEST(PgnRoundTrip, AGameMayFillTheLimitToTheByte) {
  PgnGame game = game_with_roster();
  for (int move = 0; move < 8; ++move) {
    pass(game.last()).comment().append(std::string(mebibyte - 200, '"'));
  }
  const std::size_t room = 8 * mebibyte - (to_pgn(game).size() - 2);
  game.set_tag("Site", std::string(1 + room, '?')).value();
  expect_reads_back(game);
  game.set_tag("Site", std::string(2 + room, '?')).value();
  expect_refused(game, "8 MiB");
}

std::string awkward_text(std::mt19937& random) {
  constexpr std::string_view parts[] = {" ",
                                        " ",
                                        "\n",
                                        "\r\n",
                                        "\t",
                                        "\"",
                                        "\\",
                                        "[",
                                        "]",
                                        "{",
                                        "}",
                                        "(",
                                        ")",
                                        ";",
                                        "%",
                                        "$1",
                                        "*",
                                        "1-0",
                                        "0-0",
                                        "1. ",
                                        "e4",
                                        "\"]",
                                        "[Event ",
                                        "[Site \"x\"]",
                                        "Event \"x\"]",
                                        "[%clk 0:01:00]",
                                        "[%",
                                        "é",
                                        "\xe9",
                                        "\xff\xfe",
                                        "\u00a0",
                                        "\ufeff",
                                        "\u2028",
                                        "“",
                                        "”",
                                        "♘",
                                        "\x1a",
                                        "\x1f\x8b\x08",
                                        "PK\3\4",
                                        "BZh91AY&SY",
                                        "Кр",
                                        "a-word-that-is-long-enough-to-fill-half-a-line"};
  std::string text;
  for (auto count = random() % 24; count > 0; --count) text += parts[random() % std::size(parts)];
  return text;
}

PgnGame awkward_game(std::mt19937& random) {
  PgnGame game{random() % 4 == 0 ? Position::chess960(static_cast<int>(random() % 960)).value()
                                 : Position::initial()};
  for (const char* name :
       {"Event", "Site", "Date", "Round", "White", "Black", "eco", "1", "a+:-"}) {
    game.set_tag(name, awkward_text(random)).value();
  }
  game.set_tag("Result", to_string(static_cast<PgnResult>(random() % 4))).value();
  game.root().comment().append(awkward_text(random));

  std::vector<PgnNode*> nodes{&game.root()};
  for (auto count = random() % 30; count > 0; --count) {
    PgnNode& parent = *(random() % 3 == 0 ? nodes[random() % nodes.size()] : nodes.back());
    const auto moves = parent.position().legal_moves();
    if (moves.empty()) continue;
    const bool passes = random() % 16 == 0 && !parent.position().is_check();
    PgnNode& node = passes ? pass(parent) : *parent.add(moves[random() % moves.size()]).value();
    if (random() % 3 == 0) node.comment().append(awkward_text(random));
    if (random() % 5 == 0) node.nags().push_back(static_cast<PgnNag>(random()));
    if (parent.next() != &node) node.comment_before().append(awkward_text(random));
    nodes.push_back(&node);
  }
  return game;
}

TEST(PgnRoundTrip, NoLineOfACommentStartsWithATagBehindInvisibleSpaces) {
  for (const char* space : {"\u00ad", "\u00a0 ", "\u3000"}) {
    for (std::size_t length = 40; length < 80; ++length) {
      PgnGame game = one_game(to_pgn(PgnGame{}));
      game.root().comment().append(
          concat(std::string(length, 'a'), " ", repeated(space, 9), "[Site \"b\"] {"));
      expect_reads_back(game);
    }
  }
}

TEST(PgnRoundTrip, AwkwardTagsAndCommentsComeBackTheSame) {
  std::mt19937 random{1};
  for (int round = 0; round < 400 && !HasFailure(); ++round)
    expect_reads_back(awkward_game(random));
}

}  // namespace
}  // namespace luft::test
