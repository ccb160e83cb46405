#include "server/http_server.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <optional>
#include <random>
#include <system_error>

#include "common/failure.hpp"
#include "core/text.hpp"
#include "server/embedded.hpp"

namespace luft::app {
namespace {

using httplib::Request;
using httplib::Response;
using Routing = httplib::Server::HandlerResponse;

constexpr std::string_view api_prefix = "/api/v1/";
constexpr int largest_body = 16 << 20;
// Well over the streams that the API allows, each of which keeps a thread.
constexpr std::size_t thread_count = 40;

std::string new_token() {
  std::random_device entropy{"/dev/urandom"};
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
}

// Takes as long wherever the two differ.
bool same_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) difference |= given[i] ^ secret[i];
  return difference == 0;
}

bool is_own_host(const std::string& host, int port) {
  for (const std::string_view name : {"127.0.0.1", "localhost"}) {
    if (host == fmt::format("{}:{}", name, port) || (port == 80 && host == name)) return true;
  }
  return false;
}

std::optional<Reply> refuse_stranger(const Request& request, const std::string& token) {
  const std::string host = request.get_header_value("Host");
  if (!is_own_host(host, request.local_port)) {
    return error_reply(403, "foreign-host", "Luft answers only as 127.0.0.1 or localhost.");
  }
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
    return error_reply(403, "foreign-origin", "Luft answers only its own page.");
  }
  if (request.path.starts_with(api_prefix) &&
      !same_secret(request.get_header_value("Authorization"), "Bearer " + token)) {
    return error_reply(401, "bad-token",
                       "The token is missing or out of date. Open the whole address that luft "
                       "serve printed when it started.");
  }
  return std::nullopt;
}

// Before any of it is read: cpp-httplib's own limit misses chunked and compressed bodies.
std::optional<Reply> refuse_body(const Request& request) {
  if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
  if (request.method != "POST" || !request.path.starts_with(api_prefix)) {
    return error_reply(405, "wrong-method", "The page takes GET, and the API GET and POST.");
  }
  const std::string length = request.get_header_value("Content-Length");
  if (request.has_header("Transfer-Encoding") || length.empty()) {
    return error_reply(411, "length-required", "Send the body whole, with a Content-Length.");
  }
  if (request.has_header("Content-Encoding") || request.is_multipart_form_data()) {
    return error_reply(415, "encoded-body", "Send the body as it is: not compressed, nor a form.");
  }
  if (detail::parse_count(length).value_or(largest_body + 1) > largest_body) {
    return error_reply(413, "limit-exceeded", "A request's body may have at most 16 MiB.");
  }
  return std::nullopt;
}

Reply page_file(const std::string& path) {
  constexpr std::array<std::array<std::string_view, 3>, 4> files{{
      {"/", "index.html", "text/html; charset=utf-8"},
      {"/luft.js", "luft.js", "text/javascript; charset=utf-8"},
      {"/luft.css", "luft.css", "text/css; charset=utf-8"},
      {"/icon.svg", "icon.svg", "image/svg+xml"},
  }};
  for (const auto& [address, name, type] : files) {
    if (path == address) return {200, std::string{type}, std::string{embedded_file(name)}};
  }
  return error_reply(404, "not-found", "There is no such page.");
}

void send(const Reply& reply, Response& response) {
  response.status = reply.status;
  if (!reply.stream) return response.set_content(reply.body, reply.type);
  response.set_chunked_content_provider(
      reply.type, [stream = reply.stream](std::size_t /*offset*/, httplib::DataSink& sink) {
        stream([&](std::string_view text) { return sink.write(text.data(), text.size()); });
        sink.done();
        return true;
      });
}

// cpp-httplib would cut replies into ranges, and compress them with Brotli's slowest setting.
// Neither helps on loopback. It has no switch for them, but the request is its own variable.
void ask_for_plain_reply(const Request& request) {
  auto& original = const_cast<Request&>(request);
  original.headers.erase("Accept-Encoding");
  original.ranges.clear();
}

void add_routes(httplib::Server& server, const ApiHandler& api, const std::string& token) {
  server.set_pre_routing_handler([&](const Request& request, Response& response) {
    ask_for_plain_reply(request);
    std::optional<Reply> reply = refuse_stranger(request, token);
    if (!reply) reply = refuse_body(request);
    if (!reply && request.method == "POST") return Routing::Unhandled;
    if (!reply) {
      reply = request.path.starts_with(api_prefix)
                  ? api("GET", request.path.substr(api_prefix.size()), {})
                  : page_file(request.path);
    }
    send(*reply, response);
    return Routing::Handled;
  });
  // Reading the body here keeps cpp-httplib from taking it for a form, as curl calls it by default.
  server.Post("[^]*", [&](const Request& request, Response& response,
                          const httplib::ContentReader& read) {
    std::string body;
    const bool is_whole = read([&](const char* bytes, std::size_t count) {
      body.append(bytes, count);
      return true;
    });
    send(is_whole ? api("POST", request.path.substr(api_prefix.size()), body)
                  : error_reply(400, "bad-request", "The body is shorter than its Content-Length."),
         response);
  });
}

httplib::Headers protective_headers() {
  return {{"Content-Security-Policy",
           "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
           "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
          {"Cross-Origin-Resource-Policy", "same-origin"},
          {"X-Content-Type-Options", "nosniff"},
          {"Referrer-Policy", "same-origin"},
          {"Cache-Control", "no-store"}};
}

// Returns the port.
int bind_loopback(httplib::Server& server, int port) {
  const auto listener = std::make_shared<socket_t>();
  // In place of the default, SO_REUSEPORT, which would let a second server share the port.
  server.set_socket_options([listener](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    *listener = socket;
  });
  const int bound = port == 0                                ? server.bind_to_any_port("127.0.0.1")
                    : server.bind_to_port("127.0.0.1", port) ? port
                                                             : -1;
  if (bound < 0) {
    const std::string reason = std::generic_category().message(errno);
    throw Failure{ExitStatus::bad_call,
                  fmt::format("Cannot listen on port {}: {}. Choose another with --port, or any "
                              "free one with --port 0.",
                              port, reason)};
  }
  // With cpp-httplib's queue of five, a burst of requests would wait a second to try again.
  listen(*listener, SOMAXCONN);
  return bound;
}

}  // namespace

void serve_http(int port, const ApiHandler& api,
                const std::function<void(const std::string&)>& on_ready) {
  const std::string token = new_token();
  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool{thread_count}; };
  server.set_tcp_nodelay(true);
  server.set_payload_max_length(largest_body);
  // An idle connection would keep a thread, and a refused body would be read as the next request.
  server.set_keep_alive_max_count(1);
  server.set_default_headers(protective_headers());
  add_routes(server, api, token);

  on_ready(fmt::format("http://127.0.0.1:{}/#token={}", bind_loopback(server, port), token));
  if (!server.listen_after_bind()) throw file_failure("accept", "connections");
}

}  // namespace luft::app
