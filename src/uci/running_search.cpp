#include "uci/running_search.hpp"

#include "uci/commands.hpp"
#include "uci/tokens.hpp"

namespace luft::detail {

bool must_ponder(const SearchOptions& options) noexcept {
  return (options.time || options.clock) && options.ponder_hit.stop_possible() &&
         !options.ponder_hit.stop_requested();
}

Result<Analysis> RunningSearch::run() {
  // A stop token cannot wake poll(), so it is looked at this often.
  constexpr std::chrono::milliseconds glance{5};
  engine_.request(go_command(position_, options_, is_pondering_));
  while (true) {
    const auto line = engine_.next_line(glance);
    if (!line) return line.error();
    now_ = SteadyClock::now();
    if (*line) {
      std::string_view words = **line;
      const std::string_view kind = take_word(words);
      if (kind == "bestmove") return report_.conclude(words, elapsed());
      if (kind == "info" && report_.read_info(words) && options_.on_progress) {
        options_.on_progress(report_.so_far(elapsed()).value());
        // The caller's slowness is not the engine's.
        const SteadyClock::time_point called_at = std::exchange(now_, SteadyClock::now());
        if (stopped_at_) *stopped_at_ += now_ - called_at;
      }
      heard_at_ = now_;
      is_asked_for_life_ = false;
    }
    steer();
    if (const auto life = check_for_life(); !life) return life.error();
  }
}

void RunningSearch::steer() {
  if (stopped_at_) return;
  if (is_pondering_ && options_.ponder_hit.stop_requested()) {
    engine_.send("ponderhit");
    is_pondering_ = false;
    clock_started_at_ = now_;
  }
  if (options_.stop.stop_requested() || is_out_of_time() || is_past_a_limit()) {
    engine_.send("stop");
    stopped_at_ = now_;
  }
}

bool RunningSearch::is_out_of_time() const {
  if (is_pondering_) return false;
  return (options_.time && elapsed() >= sendable(*options_.time)) ||
         (options_.clock && now_ - clock_started_at_ >= usable_time(*options_.clock));
}

// An engine that keeps a limit itself is not raced, or its results would vary from run to run.
bool RunningSearch::is_past_a_limit() const {
  const SearchEffort& effort = report_.effort();
  // While it ponders, an engine waits to be stopped even if it has reached its depth.
  if (options_.depth && effort.depth + (is_pondering_ ? 1 : 0) > *options_.depth) return true;
  if (options_.nodes && effort.nodes / 2 > std::max<std::uint64_t>(*options_.nodes, 1000)) {
    return true;
  }
  if (!options_.mate || report_.lines().empty()) return false;
  const int mate = report_.lines()[0].score().mate().value_or(0);
  // Engines prune, so a mate may show well beyond its nominal depth.
  constexpr int spare_plies = 16;
  return (mate > 0 && mate <= *options_.mate) || (effort.depth - spare_plies) / 2 >= *options_.mate;
}

Result<void> RunningSearch::check_for_life() {
  const std::chrono::milliseconds timeout = engine_.timeout();
  if (stopped_at_ && now_ - *stopped_at_ > timeout) return engine_.unanswered("stop");
  if (stopped_at_) return {};
  if (is_asked_for_life_ && now_ - heard_at_ > timeout) return engine_.unanswered("isready");
  if (!is_asked_for_life_ && now_ - heard_at_ > timeout / 4) {
    engine_.send("isready");
    is_asked_for_life_ = true;
    heard_at_ = now_;
  }
  return {};
}

std::chrono::milliseconds RunningSearch::elapsed() const {
  return std::chrono::floor<std::chrono::milliseconds>(now_ - started_at_);
}

}  // namespace luft::detail
