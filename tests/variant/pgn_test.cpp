#include <luft/collection/wrong_result.hpp>
#include <luft/pgn/writer.hpp>
#include <luft/variant_pgn.hpp>

#include "variant/variant_support.hpp"

namespace luft::variants::test {
namespace {

constexpr const char* annotated_drops =
    "[Variant \"Crazyhouse\"]\n\n1.e4 d5 2.exd5 Qxd5 3.P@e4! {a drop} (3.Nc3 @e4 (3...--)) Qd8 *";

// The games as a `PgnWriter` rewrites them, without their tags, and its refusals.
std::string rewritten(const std::string& text, const Catalog* catalog) {
  PgnReader reader = PgnReader::from_text(text, {.variants = catalog});
  PgnWriter writer;
  std::string games;
  for (; reader.visit_next(writer); writer.text().clear()) {
    games += writer.error() ? writer.error()->message()
                            : writer.text().substr(writer.text().find("\n\n") + 2);
  }
  return games;
}

TEST(VariantPgn, IsUnsupportedUnlessTheCallerOptsIn) {
  const Catalog catalog;
  EXPECT_THAT(rewritten(annotated_drops, nullptr), HasSubstr("is not supported"));
  EXPECT_EQ(rewritten(annotated_drops, &catalog),
            "1. e4 d5 2. exd5 Qxd5 3. @e4 $1 {a drop} (3. Nc3 @e4 (3... --)) 3... Qd8 *\n\n");
  // A tree holds only standard chess.
  const PgnGame tree = PgnReader::from_text(annotated_drops, {.variants = &catalog}).next().value();
  EXPECT_EQ(tree.errors().at(0).code(), ErrorCode::unsupported_variant);
}

TEST(VariantPgn, ChecksEveryMoveByTheRulesOfItsOwnGame) {
  const Catalog catalog;
  EXPECT_EQ(
      rewritten(
          "[Variant \"Antichess\"]\n\n1.e4 d5 2.exd5 (2.a3) *\n\n[Event \"?\"]\n\n1.e4 d5 2.a3 *",
          &catalog),
      "2. a3: A capture is compulsory. Play exd5.1. e4 d5 2. a3 *\n\n");
  EXPECT_THAT(rewritten("[Variant \"Bughouse\"]\n\n1.e4 *", &catalog), HasSubstr("not supported"));
  EXPECT_THAT(parse_pgn("[Variant \"Horde\"]\n\n1. e4 *", catalog).error().message(),
              HasSubstr("Line 3, column 4"));
}

TEST(VariantPgn, SavesAndResumesEveryVariant) {
  for (const Variant& variant : all_built_in()) {
    const Game game = random_game(variant, 5, 60);
    const std::string text = to_pgn(game).value();
    const RecordedGame record = parse_pgn(text).value();
    EXPECT_EQ(record.game().position(), game.position()) << text;
    EXPECT_EQ(record.game().outcome(), game.outcome());
    EXPECT_EQ(to_pgn(record.game(), record.header()).value(), text);
  }
}

TEST(VariantPgn, KeepsTheStartTheClocksAndTheEnding) {
  const Position start = fen(crazyhouse(), "1r2k3/8/8/8/8/8/8/1R2K3[Nq] b Bb - 3 20");
  Game game = played(start, "O-O-O", {parse_time_control("3+2").value()});
  game.spend_time(std::chrono::seconds{30});
  game.make_move("N@e7+").value();
  game.resign(Color::black).value();

  const Game resumed = parse_pgn(to_pgn(game).value())->game();
  EXPECT_EQ(resumed.start_position(), start);
  EXPECT_EQ(resumed.clock()->time_left(Color::white), std::chrono::seconds{152});
  EXPECT_EQ(resumed.outcome(), game.outcome());
}

TEST(VariantPgn, ReadsAUsersVariantFromTheirCatalog) {
  Rules rules{.name = "Tall", .height = 10, .start = "1n2k3/P7/8/8/8/8/8/8/8/4K3 w"};
  const Variant tall = Variant::create(rules).value();
  const std::string text = to_pgn(played(tall, "axb10=Q+ Ke9")).value();
  EXPECT_EQ(parse_pgn(text).error().code(), ErrorCode::unsupported_variant);
  Catalog catalog;
  catalog.add(tall);
  EXPECT_EQ(parse_pgn(text, catalog)->game().move_history().at(0).san(), "axb10=Q+");

  rules.name = "Chess";
  EXPECT_EQ(to_pgn(Game{Variant::create(rules).value()}).error().code(),
            ErrorCode::invalid_variant);
}

TEST(VariantPgn, FindsAResultThatTheBoardContradicts) {
  struct Judge : PgnVisitor {
    std::optional<std::string> reason;
    bool begin_variant_moves(const Position& /*start*/) override { return true; }
    void end_game(const PgnReport& report) override { reason = why_result_is_wrong(report); }
  } judge;
  const Catalog catalog;
  const std::string game = "[Variant \"Atomic\"]\n\n1.Nf3 a6 2.Ne5 a5 3.Nxf7 ";
  PgnReader::from_text(game + "0-1", {.variants = &catalog}).visit_next(judge);
  EXPECT_THAT(judge.reason.value_or(""), HasSubstr("the board says 1-0"));
  PgnReader::from_text(game + "1-0", {.variants = &catalog}).visit_next(judge);
  EXPECT_FALSE(judge.reason);
}

TEST(VariantPgn, NeverSavesOtherRulesUnderABuiltInName) {
  Rules rules = atomic().rules();
  rules.after_capture = {};
  EXPECT_THAT(to_pgn(Game{Variant::create(rules).value()}).error().message(),
              HasSubstr("a name of its own"));
}

TEST(VariantPgn, ResumesAClockWithoutTimesAndSaysSo) {
  const RecordedGame record =
      parse_pgn("[TimeControl \"300+3\"]\n[Variant \"Atomic\"]\n\n1. e4 e5 *").value();
  EXPECT_EQ(record.game().clock().value().time_left(Color::white), std::chrono::seconds{303});
  EXPECT_THAT(record.clock_problem().value_or(""), HasSubstr("how much time is left"));
}

}  // namespace
}  // namespace luft::variants::test
