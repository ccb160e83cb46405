#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>

#include "common/json.hpp"
#include "server/reply.hpp"
#include "server/session.hpp"

// Replies of one JSON object to a line. Blank lines between them find out if the client has gone.
namespace luft::app {

// So many of something at once, and no more.
class Quota {
 public:
  // Counts until its last copy is destroyed.
  using Permit = std::shared_ptr<void>;

  Quota(int size, std::string refusal) : free_(size), refusal_(std::move(refusal)) {}

  // Waits a moment, since a client that has just hung up may not be noticed yet. Then it throws.
  Permit take();

 private:
  std::mutex mutex_;
  std::condition_variable returned_;
  int free_;
  std::string refusal_;
};

// The game now, and after each change.
Reply event_stream(std::shared_ptr<Session> session, Quota::Permit permit);

using Emit = std::function<void(const Json&)>;
using Search = std::function<void(const std::stop_token&, const Emit&)>;

// What `search` emits. It is asked to stop when the client has gone.
Reply search_stream(Search search, Quota::Permit permit);

}  // namespace luft::app
