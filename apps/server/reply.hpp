#pragma once

#include <functional>
#include <string>
#include <string_view>

// What passes between HTTP and the API, so that neither includes the other's library.
namespace luft::app {

// Sends part of a streamed reply. False once the client has gone.
using Sink = std::function<bool(std::string_view)>;

struct Reply {
  int status = 200;
  std::string type = "application/json";
  std::string body;
  // If set, it writes the body for as long as that takes.
  std::function<void(const Sink&)> stream;
};

// {"error": {"code": ..., "message": ...}}
Reply error_reply(int status, std::string_view code, std::string_view message);

// Answers a method, a path below /api/v1/ and a body, from any thread.
using ApiHandler = std::function<Reply(std::string_view, std::string_view, const std::string&)>;

}  // namespace luft::app
