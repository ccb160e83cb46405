#include "server/session.hpp"

#include <algorithm>
#include <luft/core/printable.hpp>

#include "common/failure.hpp"
#include "server/api_error.hpp"
#include "server/game_json.hpp"

namespace luft::app {
namespace {

// From the time of day, so that a version is not used again after a restart.
std::int64_t version_after(std::int64_t version) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::max<std::int64_t>(version + 1,
                                std::chrono::floor<std::chrono::microseconds>(now).count());
}

}  // namespace

Session::Session(std::string id, LiveGame live)
    : id_(std::move(id)), live_(std::move(live)), version_(version_after(0)) {
  value_or_refuse(check_length(live_.pgn()));
}

Session::~Session() { close(); }

void Session::close() {
  const std::scoped_lock lock{mutex_};
  is_closed_ = true;
  computer_.request_stop();
  flag_watcher_.request_stop();
  thinking_.request_stop();
}

std::string Session::id() const {
  const std::scoped_lock lock{id_mutex_};
  return id_;
}

Json Session::state() {
  const std::scoped_lock lock{mutex_};
  require({});
  return describe();
}

void Session::read(Version version, const std::function<void(const LiveGame&)>& look) {
  const std::scoped_lock lock{mutex_};
  require(version);
  look(live_);
}

Json Session::change(Version version, const std::function<void(LiveGame&)>& apply) {
  const std::scoped_lock lock{mutex_};
  require(version);
  const bool was_over = live_.game().is_game_over();
  try {
    apply(live_);
  } catch (const ApiError&) {
    if (live_.game().is_game_over() != was_over) publish();  // the flag fell just then
    throw;
  }
  publish();
  wake_computer();
  if (!live_.save_failure()) return describe();
  ApiError unsaved{507, "not-saved", "This game is not saved. " + *live_.save_failure()};
  unsaved.body["game"] = describe();
  throw ApiError{std::move(unsaved)};
}

std::optional<Json> Session::news(std::int64_t& seen, std::chrono::milliseconds patience) {
  std::unique_lock lock{mutex_};
  changed_.wait_for(lock, patience, [&] { return version_ != seen; });
  catch_up();
  if (std::exchange(seen, version_) == version_) return std::nullopt;
  return describe();
}

// Takes in what another process has written, and the time that has passed.
void Session::catch_up() {
  if (is_closed_) return;
  try {
    if (live_.reload()) publish();
  } catch (const Failure&) {
    // The file has become unreadable. The game stays as it is, and its next save goes elsewhere.
  }
  const bool was_over = live_.game().is_game_over();
  live_.tick();
  if (live_.game().is_game_over() != was_over) publish();
  if (computers_failure_) report_computers_failure();
  wake_computer();
}

void Session::require(Version version) {
  if (is_closed_) {
    throw ApiError{404, "not-found", quoted_excerpt(id()) + " has been renamed or deleted."};
  }
  catch_up();
  if (!version || version == version_) return;
  ApiError stale{409, "stale", "The game has changed meanwhile, so nothing was done."};
  stale.body["game"] = describe();
  throw ApiError{std::move(stale)};
}

void Session::publish() {
  version_ = version_after(version_);
  thinking_.request_stop();
  computer_is_wanted_ = false;
  computers_failure_ = nullptr;
  is_saved_ = !live_.save_failure();
  if (live_.storage().holds_game()) {
    const std::scoped_lock lock{id_mutex_};
    id_ = id_of(live_.storage());
  }
  changed_.notify_all();
  is_clock_running_ = live_.is_clock_running();
  if (is_clock_running_ && !flag_watcher_.joinable()) {
    flag_watcher_ = std::jthread{[this](const std::stop_token& closing) { watch_flag(closing); }};
  }
}

// Only a request or a stream does this, so two computers stop playing when nobody watches.
void Session::wake_computer() {
  if (computer_is_wanted_ || !live_.is_computer_to_think()) return;
  if (!computer_.joinable()) {
    computer_ =
        std::jthread{[this](const std::stop_token& closing) { play_for_computer(closing); }};
  }
  computer_is_wanted_ = true;
  changed_.notify_all();
}

void Session::report_computers_failure() {
  try {
    std::rethrow_exception(computers_failure_);
  } catch (const std::exception& error) {
    live_.halt_computer(error.what());
  } catch (...) {
    live_.halt_computer("The cause is not known.");
  }
  publish();
}

Json Session::describe() const { return game_json(live_, id(), version_); }

void Session::play_for_computer(const std::stop_token& closing) {
  std::unique_lock lock{mutex_};
  while (changed_.wait(lock, closing, [&] { return computer_is_wanted_; }) &&
         !closing.stop_requested()) {
    const std::int64_t version = version_;
    try {
      take_computers_turn(lock);
    } catch (...) {
      // The next request puts it into words, since doing so here could fail in turn.
      if (!lock) lock.lock();
      if (version_ != version) continue;
      computers_failure_ = std::current_exception();
      computer_is_wanted_ = false;
    }
  }
}

void Session::take_computers_turn(std::unique_lock<std::mutex>& lock) {
  thinking_ = {};
  const std::stop_token stop = thinking_.get_token();
  const LiveGame::MoveSearch search = live_.computers_search(stop, Pace::human);
  lock.unlock();
  const LiveGame::Decision decision = search();
  lock.lock();
  catch_up();
  if (stop.stop_requested()) return;
  live_.act_for_computer(decision);
  publish();
}

void Session::watch_flag(const std::stop_token& closing) try {
  std::unique_lock lock{mutex_};
  while (!closing.stop_requested()) {
    const auto has_changed = [&, seen = version_] { return version_ != seen; };
    if (const auto time = live_.time_to_flag()) {
      const auto patience = *time + std::chrono::milliseconds{1};
      if (!changed_.wait_for(lock, closing, patience, has_changed)) catch_up();
    } else {
      changed_.wait(lock, closing, has_changed);
    }
  }
} catch (const std::exception&) {
  // The next request does the same work, and has someone to tell.
}

}  // namespace luft::app
