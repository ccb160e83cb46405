#include "common/live_game.hpp"

#include <gmock/gmock.h>

#include <luft/pgn/reader.hpp>

#include "common/failure.hpp"

namespace luft::app {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

GameRecord record_of(std::string_view pgn) {
  return GameRecord::from_pgn(parse_pgn(pgn).value()).value();
}

// All that a game can see of the world outside it.
struct World {
  std::chrono::steady_clock::time_point now;
  std::chrono::milliseconds time_to_save{};
  std::string saved;
  std::optional<std::string> saved_by_another;
  bool is_disk_full = false;
  std::string computers_move;
  bool computer_wants_draw = false;
};

class MemoryStorage : public GameStorage {
 public:
  explicit MemoryStorage(World& world) : world_(world) {}

  [[nodiscard]] std::string location() const override { return "memory"; }
  [[nodiscard]] bool holds_game() const override { return !world_.saved.empty(); }
  std::optional<std::string> save(const GameRecord& record) override {
    save_as(location(), record);
    if (!std::exchange(world_.saved_by_another, {})) return std::nullopt;
    return "It goes on elsewhere.";
  }
  void save_as(const std::string& /*location*/, const GameRecord& record) override {
    if (world_.is_disk_full) throw Failure{ExitStatus::bad_call, "No space."};
    world_.now += world_.time_to_save;
    world_.saved = to_pgn(record.pgn());
  }
  std::optional<GameRecord> read_changes() override {
    const std::optional<std::string> text = std::exchange(world_.saved_by_another, {});
    return text ? std::optional{record_of(*text)} : std::nullopt;
  }

 private:
  World& world_;
};

class ScriptedChooser : public MoveChooser {
 public:
  explicit ScriptedChooser(const World& world) : world_(world) {}

  [[nodiscard]] Move choose_move(const Game& game, const Players&,
                                 const StopToken&) const override {
    return parse_move(game.position(), world_.computers_move).value();
  }
  [[nodiscard]] bool accepts_draw(Color, const Game&, const Players&,
                                  const StopToken&) const override {
    return world_.computer_wants_draw;
  }

 private:
  const World& world_;
};

class LiveGames : public testing::Test, protected World {
 protected:
  LiveGame open(const std::string& pgn) {
    World& world = *this;
    return {record_of(pgn), std::make_unique<MemoryStorage>(world),
            std::make_shared<ScriptedChooser>(world), [this] { return now; }};
  }
  static void play(LiveGame& live, std::string_view move) {
    live.move(move, Language::english).value();
  }
  static std::chrono::milliseconds time_left(const LiveGame& live, Color color) {
    return live.game().clock()->time_left(color);
  }

  const std::string one_minute = "[TimeControl \"60\"]\n";
  const std::string against_computer = "[Black \"Luft level 3\"]\n";
};

TEST_F(LiveGames, EachChangeIsSavedWithTheAnnotations) {
  LiveGame live = open("1. e4 {Best} (1. d4) *");
  play(live, "e5");
  EXPECT_EQ(parse_pgn(saved)->last().san(), "e5");
  EXPECT_THAT(saved, testing::AllOf(HasSubstr("Best"), HasSubstr("(1. d4)")));
  saved.clear();
  EXPECT_FALSE(live.move("e5", Language::english));
  EXPECT_EQ(saved, "");
}

TEST_F(LiveGames, TheClockStartsWithTheFirstMoveAndSavingCostsNoTime) {
  LiveGame live = open(one_minute + "*");
  now += 1h;
  time_to_save = 5s;
  play(live, "e4");
  now += 7s;
  play(live, "e5");
  live.tick();
  EXPECT_EQ(time_left(live, Color::white), 60s);
  EXPECT_EQ(time_left(live, Color::black), 53s);
}

TEST_F(LiveGames, PartsOfAMillisecondAddUp) {
  LiveGame live = open(one_minute + "*");
  play(live, "e4");
  for (int tick = 0; tick < 10; ++tick) {
    now += 400us;
    live.tick();
  }
  EXPECT_EQ(time_left(live, Color::black), 60s - 4ms);
}

TEST_F(LiveGames, AFlagFallIsSavedAndALateMoveRefused) {
  LiveGame live = open(one_minute + "*");
  play(live, "e4");
  now += 61s;
  EXPECT_EQ(live.move("e5", Language::english).error().code(), ErrorCode::game_over);
  EXPECT_EQ(parse_pgn(saved)->result(), PgnResult::white_wins);
}

TEST_F(LiveGames, LookingAtAnOldGameDoesNotLoseItOnTime) {
  LiveGame live = open(one_minute + "1. e4 {[%clk 0:00:50]} *");
  now += 1h;
  live.tick();
  EXPECT_FALSE(live.is_clock_running());
  play(live, "e5");
  EXPECT_TRUE(live.is_clock_running());
}

TEST_F(LiveGames, UndoAndRedoGoOnToTheHumansTurn) {
  LiveGame live = open(against_computer + "1. e4 *");
  computers_move = "c5";
  ASSERT_TRUE(live.is_computer_to_think());
  live.move_for_computer();
  live.undo().value();
  EXPECT_TRUE(live.game().moves().empty());
  live.redo().value();
  EXPECT_THAT(saved, HasSubstr("1. e4 c5"));
}

TEST_F(LiveGames, TheHumanResignsEvenOnTheComputersTurn) {
  LiveGame live = open(against_computer + "1. e4 *");
  live.resign().value();
  EXPECT_EQ(live.game().result(), "0-1");
}

TEST_F(LiveGames, TheComputerAnswersAnOfferAtOnce) {
  LiveGame live = open(against_computer + "1. e4 e5 *");
  live.offer_draw().value();
  EXPECT_FALSE(live.game().draw_offer() || live.game().is_game_over());
  computer_wants_draw = true;
  live.offer_draw().value();
  EXPECT_EQ(live.game().outcome()->ending(), Ending::agreement);
}

TEST_F(LiveGames, TheComputerClaimsADrawThatItWouldAccept) {
  LiveGame live = open("[White \"Luft level 1\"]\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *");
  computers_move = "e4";
  EXPECT_TRUE(std::holds_alternative<Move>(live.computers_search({})()));
  computer_wants_draw = true;
  live.move_for_computer();
  EXPECT_EQ(live.game().outcome()->ending(), Ending::threefold_repetition);
}

TEST_F(LiveGames, AComputerThatCannotMoveStopsTheClock) {
  LiveGame live = open(one_minute + against_computer + "*");
  play(live, "e4");
  live.act_for_computer(live.game().moves().back());
  EXPECT_THAT(live.notice(), HasSubstr("The computer cannot move."));
  EXPECT_FALSE(live.is_computer_to_think() || live.is_clock_running());
}

TEST_F(LiveGames, AChangeThatIsNotSavedIsKeptAndSaysSo) {
  LiveGame live = open("*");
  is_disk_full = true;
  play(live, "e4");
  EXPECT_EQ(live.save_failure(), "No space.");
  saved_by_another = "1. d4 *";
  EXPECT_FALSE(live.reload());

  is_disk_full = false;
  live.save();
  EXPECT_FALSE(live.save_failure());
  EXPECT_EQ(live.notice(), "It goes on elsewhere.");
  EXPECT_THAT(saved, HasSubstr("1. e4"));
}

TEST_F(LiveGames, WhatAnotherHasSavedIsTakenOverWithTheClockStopped) {
  LiveGame live = open(one_minute + "*");
  play(live, "e4");
  EXPECT_FALSE(live.reload());
  saved_by_another = one_minute + "1. d4 d5 *";
  EXPECT_TRUE(live.reload());
  EXPECT_EQ(live.game().moves().size(), 2U);
  EXPECT_FALSE(live.is_clock_running());
}

TEST_F(LiveGames, AnEditedMainlineBecomesTheGame) {
  LiveGame live = open("1. e4 e5 (1... c5 2. Nf3) 1-0");
  PgnGame edited = live.pgn();
  edited.root().next()->next()->alternative()->promote();
  live.revise(edited).value();
  EXPECT_EQ(live.game().moves().size(), 3U);
  EXPECT_THAT(saved, Not(HasSubstr("1-0")));
}

TEST(GameRecords, AChangePastTheLimitsChangesNothing) {
  GameRecord record = record_of("1. e4 *");
  PgnGame edited = record.pgn();
  for (int ply = 0; ply < 10'000; ++ply) edited.root().add(record.game().moves()[0]).value();
  EXPECT_EQ(record.revise(edited).error().code(), ErrorCode::limit_exceeded);
  EXPECT_EQ(record.pgn(), record_of("1. e4 *").pgn());
}

TEST(GameRecords, KindAndPlayersComeBackFromThePgn) {
  const Players players{.computer = {true, false}, .level = 7, .seed = 42};
  for (const GameKind kind : {GameKind::game, GameKind::analysis}) {
    const GameRecord again = record_of(to_pgn(GameRecord{{}, players, kind, "2024.01.02"}.pgn()));
    EXPECT_EQ(again.kind(), kind);
    EXPECT_EQ(again.players().computer, players.computer);
    EXPECT_EQ(again.players().level, 7);
    EXPECT_EQ(again.players().seed, 42U);
  }
  EXPECT_EQ(record_of("[Event \"Analysis\"]\n*").kind(), GameKind::analysis);
}

}  // namespace
}  // namespace luft::app
