#include "server/puzzle_progress.hpp"

#include <gtest/gtest.h>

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

}  // namespace
}  // namespace luft::app
