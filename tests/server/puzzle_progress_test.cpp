#include "server/puzzle_progress.hpp"

#include <gtest/gtest.h>

#include "common/file_content.hpp"
#include "support/positions.hpp"

namespace luft::app {
namespace {

using namespace std::chrono_literals;

SetPuzzle puzzle_after(const std::string& moves, int rating) {
  return SetPuzzle{Puzzle::create({}, test::moves_from({}, moves), {.rating = rating}).value()};
}

class PuzzleSchedule : public testing::Test {
 protected:
  const SetPuzzle* next_after(std::chrono::seconds pause) {
    return progress_.next_of(std::array{&hard_, &easy_}, now_ += pause);
  }

  const SetPuzzle easy_ = puzzle_after("e4 e5", 900);
  const SetPuzzle hard_ = puzzle_after("d4 d5", 2000);
  PuzzleProgress progress_;
  PuzzleProgress::Time now_{};
};

TEST_F(PuzzleSchedule, OffersTheNearestRatingAndNeverRepeatsWhatWasSolvedAtOnce) {
  EXPECT_EQ(next_after(0s), &easy_);
  progress_.record(easy_, true, now_);
  EXPECT_GT(progress_.rating(), PuzzleProgress{}.rating());
  EXPECT_EQ(next_after(0s), &hard_);
  progress_.record(hard_, true, now_);
  EXPECT_EQ(next_after(1000h), nullptr);
}

TEST_F(PuzzleSchedule, SolvingAgainAtOnceDoesNotRetireAPuzzle) {
  progress_.record(hard_, true, now_);
  for (const bool is_solved : {false, true, true, true}) progress_.record(easy_, is_solved, now_);
  EXPECT_EQ(next_after(24h), &easy_);
}

TEST_F(PuzzleSchedule, BringsAFailureBackAfterMinutesADayAndAWeek) {
  progress_.record(easy_, false, now_);
  EXPECT_EQ(next_after(1min), &hard_);
  EXPECT_EQ(next_after(1min), &easy_);
  progress_.record(hard_, true, now_);
  for (const std::chrono::hours pause : {24h, 7 * 24h}) {
    progress_.record(easy_, true, now_);
    EXPECT_EQ(next_after(pause / 2), nullptr);
    EXPECT_EQ(next_after(pause / 2), &easy_);
  }
  progress_.record(easy_, true, now_);
  EXPECT_EQ(next_after(1000h), nullptr);
}

TEST(StoredPuzzles, OfVersionOneOpenWhole) {
  const std::filesystem::path samples = LUFT_SOURCE_DIR "/tests/server/samples";
  const PuzzleSet set = read_puzzle_set(content_of(samples / "set-1.csv").value(), "set-1.csv");
  ASSERT_EQ(set.puzzles.size(), 2U);
  EXPECT_EQ(set.puzzles[1].puzzle.details().source, "Alder - Birch");

  const PuzzleProgress progress = PuzzleProgress::read(samples / "progress-1.json");
  const PuzzleProgress::Time due{1'798'582'676s};
  EXPECT_EQ(progress.rating(), 1000);
  for (const SetPuzzle& puzzle : set.puzzles) {
    EXPECT_TRUE(progress.has_seen(puzzle));
    EXPECT_FALSE(progress.has_solved(puzzle));
    EXPECT_TRUE(progress.is_to_repeat(puzzle, due));
  }
}

TEST(StoredPuzzles, AreReadOnlyUpToTheLimitOnText) {
  const std::string text = content_of(LUFT_SOURCE_DIR "/tests/server/samples/set-1.csv").value();
  const PuzzleSet set =
      read_puzzle_set(text + std::string(largest_file + 5000, '\n') + text, "long.csv");
  EXPECT_EQ(set.puzzles.size(), 2U);
  EXPECT_TRUE(set.is_cut_short);
}

}  // namespace
}  // namespace luft::app
