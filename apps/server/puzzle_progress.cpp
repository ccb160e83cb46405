#include "server/puzzle_progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/atomic_file.hpp"
#include "common/file_content.hpp"
#include "common/write_lock.hpp"
#include "server/api_error.hpp"

namespace luft::app {
namespace {

using namespace std::chrono_literals;

constexpr int progress_version = 1;
// By the streak. A day is a little short, so that it is due at the same hour tomorrow.
constexpr std::array<std::chrono::seconds, 3> pauses{2min, 20h, 7 * 24h};

}  // namespace

PuzzleProgress PuzzleProgress::read(const std::filesystem::path& file) {
  const auto refusal = [&](std::string_view cause) {
    return ApiError{422, "unreadable-input",
                    fmt::format("Your progress in {} cannot be read, and is left as it is. {}",
                                file.string(), cause)};
  };
  PuzzleProgress progress;
  if (std::error_code missing; !exists(file, missing)) return progress;
  const std::optional<std::string> content = content_of(file);
  if (!content) throw refusal("It cannot be opened, or is over 16 MiB.");
  try {
    // The unordered kind, which takes no quadratic time over many keys.
    const auto json = nlohmann::json::parse(*content);
    if (json.at("version") != progress_version)
      throw refusal("It is from a later release of Luft.");
    progress.rating_ = std::clamp(json.at("rating").get<int>(), 0, 4000);
    for (const auto& [id, stored] : json.at("puzzles").items()) {
      Card& card = progress.cards_[id];
      card.streak = std::clamp(stored.at("streak").get<int>(), 0, 1'000'000);
      if (stored.contains("due"))
        card.due = Time{std::chrono::seconds{stored["due"].get<std::int64_t>()}};
    }
  } catch (const nlohmann::json::exception& error) {
    throw refusal(error.what());
  }
  return progress;
}

void PuzzleProgress::record_in(const std::filesystem::path& file, const SetPuzzle& puzzle,
                               bool is_solved, Time now) {
  const WriteLock lock{file};
  PuzzleProgress progress = read(file);
  progress.record(puzzle, is_solved, now);
  nlohmann::json json{{"version", progress_version}, {"rating", progress.rating_}};
  for (const auto& [id, card] : progress.cards_) {
    nlohmann::json& stored = json["puzzles"][id] = {{"streak", card.streak}};
    if (card.due) stored["due"] = card.due->time_since_epoch().count();
  }
  write_atomically(file.string(), json.dump() + '\n');
}

void PuzzleProgress::record(const SetPuzzle& puzzle, bool is_solved, Time now) {
  if (const std::optional<int> difficulty = puzzle.puzzle.details().rating;
      difficulty && !has_seen(puzzle)) {
    const double expected =
        1 / (1 + std::pow(10, (static_cast<double>(*difficulty) - rating_) / 400));
    const double step = cards_.size() < 20 ? 120 : 32;
    rating_ += static_cast<int>(std::lround(step * ((is_solved ? 1 : 0) - expected)));
  }
  Card& card = cards_[puzzle.id];
  // Solving it again at once shows nothing about remembering it.
  if (is_solved && card.streak > 0 && card.due > now) return;
  card.streak = is_solved ? card.streak + 1 : 0;
  const bool comes_back = (!is_solved || card.due) && card.streak < std::ssize(pauses);
  card.due = comes_back ? std::optional{now + pauses[card.streak]} : std::nullopt;
}

const SetPuzzle* PuzzleProgress::next_of(std::span<const SetPuzzle* const> puzzles,
                                         Time now) const {
  enum Urgency : std::uint8_t { due, unseen, failed, done };
  const auto place = [&](const SetPuzzle* puzzle) -> std::pair<Urgency, std::int64_t> {
    const auto known = cards_.find(puzzle->id);
    if (known == cards_.end())
      return {unseen,
              std::abs(std::int64_t{puzzle->puzzle.details().rating.value_or(rating_)} - rating_)};
    const Card& card = known->second;
    if (!card.due) return {done, 0};
    return {card.due <= now    ? due
            : card.streak == 0 ? failed
                               : done,
            card.due->time_since_epoch().count()};
  };
  const auto first = std::ranges::min_element(puzzles, {}, place);
  return first != puzzles.end() && place(*first).first != done ? *first : nullptr;
}

bool PuzzleProgress::has_solved(const SetPuzzle& puzzle) const {
  return has_seen(puzzle) && cards_.at(puzzle.id).streak > 0;
}

bool PuzzleProgress::is_to_repeat(const SetPuzzle& puzzle, Time now) const {
  if (!has_seen(puzzle)) return false;
  const Card& card = cards_.at(puzzle.id);
  return card.streak == 0 || (card.due && card.due <= now);
}

}  // namespace luft::app
