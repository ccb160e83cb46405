#include "server/collection_routes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <luft/core/printable.hpp>
#include <luft/notation/fen.hpp>

#include "common/database_json.hpp"
#include "common/opening_names.hpp"
#include "common/text.hpp"
#include "server/api_error.hpp"
#include "server/commands.hpp"
#include "server/request_body.hpp"
#include "server/route_path.hpp"

namespace luft::app {
namespace {

// In the order of GameOrder.
constexpr std::array<std::string_view, 7> order_names{"added", "date",   "rating", "white",
                                                      "black", "result", "plies"};

// A request's filter, and a text that is the same only for the same filter.
struct AskedFilter {
  explicit AskedFilter(const RequestBody& body) {
    const auto text = [&](const char* name) {
      std::string value = body.has(name) ? std::string{trimmed(body.text(name))} : "";
      key += fmt::format("{}:{}", value.size(), value);
      return value.empty() ? std::nullopt : std::optional{value};
    };
    const auto rating = [&](const char* name) -> std::optional<int> {
      const std::int64_t value = body.has(name) ? body.number(name, 0, 99'999) : -1;
      key += fmt::format("{};", value);
      return value < 0 ? std::nullopt : std::optional{static_cast<int>(value)};
    };
    if (const auto name = text("player")) criteria.players = {*name};
    if (const auto name = text("white")) criteria.whites = {*name};
    if (const auto name = text("black")) criteria.blacks = {*name};
    if (const auto name = text("event")) {
      criteria.tags = {{"Event", *name, TagTest::Kind::contains}};
    }
    if (const auto date = text("since")) criteria.since = value_or_refuse(parse_date(*date));
    if (const auto date = text("until")) criteria.until = value_or_refuse(parse_date(*date));
    if (const auto given = text("result")) {
      const std::optional<PgnResult> result = parse_pgn_result(*given);
      if (!result) throw ApiError{400, "bad-request", "\"result\" must be 1-0, 0-1, 1/2-1/2 or *."};
      criteria.results = {*result};
    }
    criteria.min_rating = rating("min_rating");
    criteria.max_rating = rating("max_rating");
  }

  GameCriteria criteria;
  std::string key;
};

std::optional<Position> position_asked(const RequestBody& body) {
  if (!body.has("fen")) return std::nullopt;
  return value_or_refuse(parse_fen(body.text("fen"), {.chess960 = body.flag("chess960")}));
}

Json explore_collection(Collections& collections, const std::string& id, const RequestBody& body) {
  const AskedFilter filter{body};
  const Position position = position_asked(body).value_or(Position::initial());
  const auto top = static_cast<std::size_t>(body.has("top") ? body.number("top", 0, 100) : 5);
  return collections.query(id, filter.criteria, filter.key, "top_games", [&](GameSelection& games) {
    return exploration_json(value_or_refuse(games.explore(position, top)), position,
                            opening_names()->opening_of(std::span{&position, 1}));
  });
}

ListOptions list_options_in(const RequestBody& body) {
  ListOptions options{.descending = body.flag("descending")};
  if (body.has("offset")) options.offset = static_cast<std::uint64_t>(body.number("offset"));
  if (body.has("limit")) options.limit = static_cast<std::size_t>(body.number("limit", 0, 200));
  if (!body.has("order")) return options;
  const auto* const order = std::ranges::find(order_names, body.text("order"));
  if (order == order_names.end()) {
    throw ApiError{400, "bad-request",
                   fmt::format("\"order\" must be one of {}.", fmt::join(order_names, ", "))};
  }
  options.order = static_cast<GameOrder>(order - order_names.begin());
  return options;
}

Json list_collection(Collections& collections, const std::string& id, const RequestBody& body) {
  const AskedFilter filter{body};
  const std::optional<Position> position = position_asked(body);
  ListOptions options = list_options_in(body);
  if (position) options.position = *position;
  return collections.query(id, filter.criteria, filter.key, "games", [&](GameSelection& games) {
    const GamePage page = value_or_refuse(games.list(options));
    Json list = Json::array();
    for (const GameSummary& game : page.games()) list.push_back(game_summary_json(game, position));
    return Json{{"total", page.total()}, {"unclear", games.unclear_games()}, {"games", list}};
  });
}

// A copy, which gets a file only if it is changed.
Json open_from_collection(const Collections& collections, GameStore& games, const std::string& id,
                          const RequestBody& body) {
  PgnGame pgn = collections.game(id, static_cast<std::uint64_t>(body.number("number")));
  value_or_refuse(check_length(pgn));
  return games.add_draft({as_analysis_board(std::move(pgn)), GameFile{games.folder()}});
}

// `path` is LANGUAGE/ENCODING/FILE/ID.
Reply receive_upload(Collections& collections, std::string_view path) {
  ReadOptions options = take_read_options(path);
  std::string file_name = take_segment(path);
  return {.receiver = CollectionImport::receiver_for(collections.start_import(
              std::string{path}, std::move(file_name), std::move(options)))};
}

std::optional<Json> post_to_collection(Collections& collections, const std::string& id,
                                       std::string_view action, const RequestBody& body) {
  if (action == "explore") return explore_collection(collections, id, body);
  if (action == "games") return list_collection(collections, id, body);
  if (action == "rename") {
    return Json{{"id", collections.rename(id, std::string{trimmed(body.text("name"))})}};
  }
  if (action == "delete") return Json{{"id", collections.discard(id)}};
  if (action == "restore") return Json{{"id", collections.restore(id)}};
  if (action != "cancel") return std::nullopt;
  const std::shared_ptr<CollectionImport> import = collections.running_import(id);
  import->request_stop();
  return import->report();
}

}  // namespace

std::optional<Reply> answer_about_collections(Collections& collections, GameStore& games,
                                              bool is_post, std::string_view path,
                                              const std::string& body) {
  if (is_post && path.starts_with(upload_route)) {
    return receive_upload(collections, path.substr(upload_route.size()));
  }
  if (!is_post && path == "collections") return json_reply(collections.list());
  if (take_segment(path) != "collections") return std::nullopt;
  const std::string id = take_segment(path);
  if (!is_post) {
    if (path != "progress") return std::nullopt;
    return json_reply(collections.running_import(id)->progress());
  }
  const RequestBody request{body};
  if (path == "open") return json_reply(open_from_collection(collections, games, id, request), 201);
  const std::optional<Json> answer = post_to_collection(collections, id, path, request);
  return answer ? std::optional{json_reply(*answer)} : std::nullopt;
}

}  // namespace luft::app
