// HTTP by libmicrohttpd, with a thread for each connection. Its callbacks are called from C, so no
// exception may leave them: one that fails closes its connection.
#include "server/http_server.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <microhttpd.h>

#include <array>
#include <csignal>
#include <memory>
#include <system_error>
#include <thread>
#include <utility>

#include "common/failure.hpp"
#include "server/deadlines.hpp"
#include "server/site.hpp"

namespace luft::app {
namespace {

using namespace std::chrono_literals;

// docs/programmers/api.md states these.
constexpr std::size_t memory_for_headers = 64 << 10;
constexpr auto time_without_token = 5s;
constexpr auto time_for_body = 60s;
constexpr unsigned seconds_of_silence = 30;
constexpr unsigned most_connections = 768;

constexpr std::array<std::array<const char*, 2>, 6> constant_headers{{
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
    // One request to a connection, so that a connection's deadline is its request's.
    {"Connection", "close"},
}};

struct Service {
  Site site;
  Deadlines deadlines{};
};

// A streamed reply on its way out.
struct Outflow {
  Stream stream;
  std::string part{};
  std::size_t sent = 0;
};

ssize_t read_outflow(void* state, std::uint64_t /*position*/, char* buffer, std::size_t size) try {
  auto& out = *static_cast<Outflow*>(state);
  while (out.sent == out.part.size()) {
    std::optional<std::string> next = out.stream();
    if (!next) return MHD_CONTENT_READER_END_OF_STREAM;
    out.part = std::move(*next);
    out.sent = 0;
  }
  const std::size_t count = out.part.copy(buffer, size, out.sent);
  out.sent += count;
  return static_cast<ssize_t>(count);
} catch (...) {
  return MHD_CONTENT_READER_END_WITH_ERROR;
}

MHD_Response* response_for(Reply& reply) {
  if (!reply.stream) {
    return MHD_create_response_from_buffer(reply.body.size(), reply.body.data(),
                                           MHD_RESPMEM_MUST_COPY);
  }
  auto* out = new Outflow{std::move(reply.stream)};
  MHD_Response* response =
      MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 32 << 10, read_outflow, out,
                                        [](void* state) { delete static_cast<Outflow*>(state); });
  if (response == nullptr) delete out;
  return response;
}

MHD_Result send_reply(MHD_Connection* connection, Reply reply) {
  const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response{response_for(reply),
                                                                        MHD_destroy_response};
  if (!response) return MHD_NO;
  MHD_add_response_header(response.get(), "Content-Type", reply.type.c_str());
  for (const auto& [name, value] : constant_headers) {
    MHD_add_response_header(response.get(), name, value);
  }
  return MHD_queue_response(connection, reply.status, response.get());
}

int socket_of(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

// The path is unescaped here, because a "%00" would cut the library's own C string short.
std::size_t leave_escaped(void* /*unused*/, MHD_Connection* /*connection*/, char* text) {
  return std::string_view{text}.size();
}

RequestHead head_of(MHD_Connection* connection, const char* method, std::string path) {
  path.resize(MHD_http_unescape(path.data()));
  return {method, std::move(path), [connection](const char* name) {
            const char* value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
            return value != nullptr ? std::optional<std::string_view>{value} : std::nullopt;
          }};
}

// A POST's body on its way in. An upload's goes to its receiver. If it is refused, it is read and
// dropped, since a browser that is hung up on while it sends does not show the reason.
struct Inflow {
  std::string body{};
  std::optional<Reply> upload{};
};

void take_part(MHD_Connection* connection, Inflow& in, std::string_view part) {
  if (!in.upload) {
    in.body += part;
  } else if (in.upload->receiver) {
    // The time that the receiver takes is no silence of the client's.
    MHD_set_connection_option(connection, MHD_CONNECTION_OPTION_TIMEOUT, 0U);
    in.upload->receiver->take(part);
    MHD_set_connection_option(connection, MHD_CONNECTION_OPTION_TIMEOUT, seconds_of_silence);
  }
}

Reply reply_after(const Site& site, const RequestHead& head, Inflow& in) {
  if (!in.upload) return site.ask_api(head, in.body);
  return in.upload->receiver ? in.upload->receiver->finish() : std::move(*in.upload);
}

// Called once after the headers, once for each part of the body, and once after it.
MHD_Result on_request(void* context, MHD_Connection* connection, const char* path,
                      const char* method, const char* /*version*/, const char* part,
                      std::size_t* part_size, void** inflow) try {
  auto& [site, deadlines] = *static_cast<Service*>(context);
  auto* in = static_cast<Inflow*>(*inflow);
  if (in != nullptr && *part_size > 0) {
    take_part(connection, *in, {part, std::exchange(*part_size, 0)});
    return MHD_YES;
  }
  const RequestHead head = head_of(connection, method, path);
  if (in == nullptr) {
    if (auto reply = site.screen(head)) return send_reply(connection, std::move(*reply));
    if (head.method == "POST" && !head.is_upload()) {
      deadlines.set(socket_of(connection), time_for_body);
      *inflow = new Inflow;
      return MHD_YES;
    }
  }
  deadlines.clear(socket_of(connection));
  if (in != nullptr) return send_reply(connection, reply_after(site, head, *in));
  Reply reply = site.ask_api(head, "");
  if (!head.is_upload()) return send_reply(connection, std::move(reply));
  *inflow = new Inflow{.upload = std::move(reply)};
  return MHD_YES;
} catch (...) {
  return MHD_NO;
}

void on_request_end(void* /*unused*/, MHD_Connection* /*connection*/, void** inflow,
                    MHD_RequestTerminationCode /*reason*/) {
  delete static_cast<Inflow*>(std::exchange(*inflow, nullptr));
}

void on_connection(void* context, MHD_Connection* connection, void** /*unused*/,
                   MHD_ConnectionNotificationCode event) try {
  Deadlines& deadlines = static_cast<Service*>(context)->deadlines;
  if (event == MHD_CONNECTION_NOTIFY_STARTED) {
    deadlines.set(socket_of(connection), time_without_token);
  } else {
    deadlines.clear(socket_of(connection));
  }
} catch (...) {
  shutdown(socket_of(connection), SHUT_RDWR);
}

// Returns the socket, and sets `port` to the one that it got.
int listen_on_loopback(int& port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* name = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;

  const int on = 1;
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  if (listener < 0 || fcntl(listener, F_SETFD, FD_CLOEXEC) != 0 ||
      setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
      bind(listener, name, size) != 0 || listen(listener, SOMAXCONN) != 0 ||
      getsockname(listener, name, &size) != 0) {
    const std::string reason = std::generic_category().message(errno);
    throw Failure{ExitStatus::bad_call,
                  fmt::format("Cannot listen on port {}: {}. Choose another with --port, or any "
                              "free one with --port 0.",
                              port, reason)};
  }
  port = ntohs(address.sin_port);
  return listener;
}

}  // namespace

void serve_http(int port, const ApiHandler& api,
                const std::function<void(const std::string&)>& on_ready) {
  std::signal(SIGPIPE, SIG_IGN);
  const int listener = listen_on_loopback(port);
  Service service{Site{port, api}};
  on_ready(service.site.address());

  // clang-format off
  const MHD_Daemon* daemon = MHD_start_daemon(
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC,
      0, nullptr, nullptr, on_request, &service,
      MHD_OPTION_LISTEN_SOCKET, listener,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory_for_headers,
      MHD_OPTION_CONNECTION_LIMIT, most_connections,
      MHD_OPTION_CONNECTION_TIMEOUT, seconds_of_silence,
      MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, nullptr,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, &service,
      MHD_OPTION_NOTIFY_COMPLETED, on_request_end, nullptr,
      MHD_OPTION_END);
  // clang-format on
  if (daemon == nullptr) throw file_failure("accept", "connections");
  for (;;) {
    std::this_thread::sleep_for(500ms);
    service.deadlines.enforce();
  }
}

}  // namespace luft::app
