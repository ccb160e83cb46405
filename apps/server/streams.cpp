#include "server/streams.hpp"

#include <sys/resource.h>

#include <thread>

#include "server/api_error.hpp"

namespace luft::app {
namespace {

using namespace std::chrono_literals;

constexpr const char* json_lines = "application/x-ndjson";

// So that a move does not wait for an analysis. Only Linux keeps a priority for each thread.
void give_way_to_requests() {
#ifdef __linux__
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#endif
}

void relay(const Search& search, const Sink& send) {
  std::mutex mutex;
  std::condition_variable ready;
  std::string lines;
  bool is_done = false;
  const auto add = [&](const std::string& line, bool is_last) {
    const std::scoped_lock lock{mutex};
    lines += line;
    is_done = is_last;
    ready.notify_one();
  };
  const std::jthread worker{[&](const std::stop_token& stop) {
    give_way_to_requests();
    try {
      search(stop, [&](const Json& event) { add(json_line(event), false); });
      add("", true);
    } catch (const ApiError& error) {
      add(json_line(error.body), true);
    } catch (const std::exception& error) {
      add(error_reply(500, "internal", error.what()).body, true);
    }
  }};
  for (bool is_last = false; !is_last;) {
    std::unique_lock lock{mutex};
    ready.wait_for(lock, 50ms, [&] { return is_done || !lines.empty(); });
    const std::string batch = std::exchange(lines, {});
    is_last = is_done;
    lock.unlock();
    if (!send(batch.empty() ? "\n" : batch)) return;
  }
}

}  // namespace

Quota::Permit Quota::take() {
  std::unique_lock lock{mutex_};
  if (!returned_.wait_for(lock, 500ms, [&] { return free_ > 0; })) {
    throw ApiError{429, "limit-exceeded", refusal_};
  }
  --free_;
  return {this, [](Quota* quota) {
            const std::scoped_lock returning{quota->mutex_};
            ++quota->free_;
            quota->returned_.notify_one();
          }};
}

Reply event_stream(std::shared_ptr<Session> session, Quota::Permit permit) {
  return {.type = json_lines,
          .stream = [session = std::move(session), permit = std::move(permit)](const Sink& send) {
            for (std::int64_t seen = 0;;) {
              const std::optional<Json> state = session->news(seen, 150ms);
              if (!send(state ? json_line(*state) : "\n")) return;
            }
          }};
}

Reply search_stream(Search search, Quota::Permit permit) {
  return {.type = json_lines,
          .stream = [search = std::move(search), permit = std::move(permit)](const Sink& send) {
            relay(search, send);
          }};
}

}  // namespace luft::app
