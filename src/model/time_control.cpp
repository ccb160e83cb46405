#include <luft/model/time_control.hpp>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "model/time_text.hpp"

namespace luft {
namespace detail {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t most_stages = 8;

bool take(std::string_view& text, char expected) {
  text = trimmed(text);
  if (text.empty() || to_lower(text.front()) != expected) return false;
  text.remove_prefix(1);
  return true;
}

// A decimal number of seconds or, with an "m" or by default, of minutes.
std::optional<milliseconds> take_duration(std::string_view& text, StageUnit unit) {
  text = trimmed(text);
  const auto whole = parse_count(take_digits(text));
  if (!whole) return std::nullopt;
  milliseconds value = std::chrono::seconds{*whole};
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    value += milliseconds{parse_count(concat(take_digits(text), "000").substr(0, 3)).value_or(0)};
  }
  const bool in_minutes = take(text, 'm') || (!take(text, 's') && unit == StageUnit::minutes);
  return in_minutes ? value * 60 : value;
}

// "5:00" or "1:30:00". A colon also parts stages, but only after one with a number of moves.
std::optional<milliseconds> take_clock_face(std::string_view& text) {
  std::string_view rest = trimmed(text);
  const auto first = parse_count(take_digits(rest));
  if (!first || !rest.starts_with(':')) return std::nullopt;
  std::chrono::seconds time{*first};
  for (int part = 0; part < 2 && take(rest, ':'); ++part) {
    const std::string_view digits = take_digits(rest);
    if (digits.size() != 2 || digits[0] > '5') return std::nullopt;
    time = time * 60 + std::chrono::seconds{parse_count(digits).value_or(0)};
  }
  text = rest;
  return time;
}

std::optional<TimeStage> take_stage(std::string_view& text, StageUnit unit) {
  std::string_view rest = trimmed(text);
  int moves = parse_count(take_digits(rest)).value_or(0);
  if (moves > 0 && take(rest, '/')) {
    text = rest;
  } else {
    moves = 0;
  }
  auto time = moves == 0 && unit == StageUnit::minutes ? take_clock_face(text) : std::nullopt;
  if (!time) time = take_duration(text, unit);
  const auto take_extra = [&](char sign) {
    return take(text, sign) ? take_duration(text, StageUnit::seconds) : milliseconds{0};
  };
  const auto increment = take_extra('+');
  const auto delay = take_extra('d');
  if (!time || !increment || !delay) return std::nullopt;
  return TimeStage{*time, *increment, *delay, moves};
}

std::string seconds_text(milliseconds time) {
  std::string text = concat(time.count() / 1000, '.', concat(time.count() % 1000 + 1000).substr(1));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

Error bad_control(std::string sentence) {
  return {ErrorCode::invalid_time_control, std::move(sentence)};
}

}  // namespace

Result<TimeControl> parse_time_control(std::string_view text, StageUnit unit) {
  std::vector<TimeStage> stages;
  std::string_view rest = text;
  while (const auto stage = take_stage(rest, unit)) {
    stages.push_back(*stage);
    if (trimmed(rest).empty() || stages.size() > most_stages) {
      return TimeControl::from_stages(std::move(stages));
    }
    if (!take(rest, ':') && !take(rest, ',')) break;
  }
  return bad_control(concat(quoted_excerpt(text),
                            " is not a time control. Write minutes and an increment in seconds "
                            "(5+3), a delay (25d5), or stages (40/90+30:30+30)."));
}

std::string write_time_control(const TimeControl& control, StageUnit unit) {
  std::string text;
  for (const TimeStage& stage : control.stages()) {
    if (!text.empty()) text += ':';
    if (stage.moves() != 0) text += concat(stage.moves(), '/');
    if (unit == StageUnit::seconds) {
      text += seconds_text(stage.time());
    } else if (stage.time().count() % 60'000 == 0) {
      text += concat(stage.time().count() / 60'000);
    } else {
      text += seconds_text(stage.time()) + 's';
    }
    if (stage.increment().count() != 0) text += concat('+', seconds_text(stage.increment()));
    if (stage.delay().count() != 0) text += concat('d', seconds_text(stage.delay()));
  }
  return text;
}

}  // namespace detail

Result<TimeControl> TimeControl::from_stages(std::vector<TimeStage> stages) {
  using detail::bad_control;
  if (stages.empty() || stages.size() > detail::most_stages) {
    return bad_control("A time control has from 1 to 8 stages.");
  }
  for (const TimeStage& stage : stages) {
    for (const auto duration : {stage.time(), stage.increment(), stage.delay()}) {
      if (duration.count() < 0 || duration > std::chrono::years{1}) {
        return bad_control("Each duration in a time control must be from zero to a year.");
      }
    }
    if (stage.moves() < (&stage == &stages.back() ? 0 : 1)) {
      return bad_control("Each stage but the last needs a number of moves, as in 40/90:30.");
    }
  }
  if (const TimeStage& first = stages.front();
      (first.time() + first.increment() + first.delay()).count() == 0) {
    return bad_control("A time control must give some time for the first move.");
  }
  return TimeControl{std::move(stages)};
}

Result<TimeControl> parse_time_control(std::string_view text) {
  return detail::parse_time_control(text, detail::StageUnit::minutes);
}

std::string to_string(const TimeControl& control) {
  return detail::write_time_control(control, detail::StageUnit::minutes);
}

}  // namespace luft
