#include "server/api.hpp"

#include <fmt/format.h>

#include <luft/core/printable.hpp>
#include <luft/game_pgn.hpp>

#include "common/failure.hpp"
#include "common/number.hpp"
#include "server/advice.hpp"
#include "server/analysis_stream.hpp"
#include "server/api_error.hpp"
#include "server/collection_routes.hpp"
#include "server/commands.hpp"
#include "server/file_routes.hpp"
#include "server/game_store.hpp"
#include "server/import.hpp"
#include "server/new_game.hpp"
#include "server/picture_routes.hpp"
#include "server/position_json.hpp"
#include "server/review.hpp"
#include "server/summaries.hpp"
#include "server/training_routes.hpp"
#include "server/tree.hpp"

namespace luft::app {
namespace {

class Api {
 public:
  Api(const std::filesystem::path& folder, std::shared_ptr<const Computer> computer)
      : computer_(std::move(computer)),
        games_(folder, computer_),
        collections_(folder),
        training_(folder, computer_) {}

  Reply answer(std::string_view method, std::string_view path, const std::string& body) {
    try {
      if (std::optional<Reply> reply = route(method == "POST", path, body))
        return std::move(*reply);
      return error_reply(404, "not-found",
                         fmt::format("The API has no {} {}.", method, quoted_excerpt(path)));
    } catch (const ApiError& error) {
      return json_reply(error.body, error.status);
    } catch (const Failure& failure) {
      return error_reply(422, "cannot-be-done", failure.what());
    } catch (const std::exception& error) {
      return error_reply(500, "internal", error.what());
    }
  }

 private:
  std::optional<Reply> route(bool is_post, std::string_view path, const std::string& body) {
    if (path.starts_with("games/")) {
      path.remove_prefix(6);
      const std::size_t slash = std::min(path.find('/'), path.size());
      const std::shared_ptr<Session> session = games_.open(std::string{path.substr(0, slash)});
      const std::string_view name = path.substr(std::min(slash + 1, path.size()));
      return is_post ? post_to_game(session, name, RequestBody{body})
                     : get_from_game(session, name);
    }
    if (const auto answer = answer_about_files(games_, is_post, path, body)) {
      return json_reply(*answer);
    }
    if (auto reply = answer_about_collections(collections_, games_, is_post, path, body)) {
      return reply;
    }
    if (auto reply = training_.answer(is_post, path, body, searches_)) return reply;
    if (is_post) return post(path, body);
    if (path == "opponents") return json_reply(opponents_json(games_.folder(), *computer_));
    if (path != "games") return std::nullopt;
    return json_reply(
        {{"folder", games_.folder().string()}, {"games", summaries_of_folder(games_.folder())}});
  }

  std::optional<Reply> post(std::string_view path, const std::string& text) {
    if (path == "pgn") return json_reply({{"games", summaries_of_text(text)}});
    if (path.starts_with("pgn/")) {
      const auto number = whole_number<std::size_t>(path.substr(4));
      if (!number) return std::nullopt;
      PgnGame pgn = with_warnings_kept(game_of_text(text, *number));
      value_or_refuse(check_length(pgn));
      GameRecord record = value_or_refuse(GameRecord::from_pgn(std::move(pgn)));
      return json_reply(games_.add({std::move(record), GameFile{games_.folder()}}), 201);
    }
    const RequestBody body{text};
    if (path == "games") return add_game(game_in(body, games_.folder()), body);
    if (path == "position") return json_reply(position_report(fen_in(body), body.flag("chess960")));
    if (path == "diagram") return diagram_reply(fen_in(body), body);
    return std::nullopt;
  }

  Reply add_game(SavedGame saved, const RequestBody& body) {
    if (body.flag("draft")) return json_reply(games_.add_draft(std::move(saved)), 201);
    return json_reply(games_.add(std::move(saved)), 201);
  }

  std::optional<Reply> get_from_game(const std::shared_ptr<Session>& session,
                                     std::string_view name) {
    if (name.empty()) return json_reply(session->state());
    if (name == "events") return event_stream(session, streams_.take());
    if (name != "pgn") return std::nullopt;
    Reply reply{.type = "application/x-chess-pgn"};
    session->read({}, [&](const LiveGame& live) { reply.body = to_pgn(live.pgn()); });
    return reply;
  }

  std::optional<Reply> post_to_game(const std::shared_ptr<Session>& session, std::string_view name,
                                    const RequestBody& body) {
    if (const auto state = run_game_command(*session, name, body)) return json_reply(*state);
    if (const auto state = run_tree_command(*session, name, body)) return json_reply(*state);
    if (name == "tags") return json_reply(edit_tags(*session, body));
    if (name == "copy") {
      return add_game({copy_for_analysis(*session, body), GameFile{games_.folder()}}, body);
    }
    if (name == "human") return json_reply(human_moves_at(*session, body));
    if (name == "review") return search_stream(review_of(session, computer_), searches_.take());
    if (name == "analysis") {
      Search search;
      session->read(body.number("version"), [&](const LiveGame& live) {
        search = analysis_of(node_at(live.pgn(), body.number("node")), computer_);
      });
      return search_stream(std::move(search), searches_.take());
    }
    const auto with_search = [&](auto advice) {
      const Quota::Permit permit = searches_.take();
      return advice(*session, body, *computer_);
    };
    if (name == "hint") return json_reply(with_search(hint_at_end));
    if (name == "judge") return json_reply(with_search(judge_move_at));
    if (name == "explain") return json_reply(with_search(explain_verdict_at));
    if (name == "gif") return animation_reply(*session, body);
    return std::nullopt;
  }

  std::shared_ptr<const Computer> computer_;
  GameStore games_;
  Collections collections_;
  Training training_;
  Quota streams_{16, "16 pages are following games already. Close one."};
  Quota searches_{3, "3 searches are running already. Stop one, or close its tab."};
};

}  // namespace

Reply error_reply(int status, std::string_view code, std::string_view message) {
  return json_reply(ApiError{status, code, std::string{message}}.body, status);
}

ApiHandler make_api(const std::filesystem::path& folder, std::shared_ptr<const Computer> computer) {
  return [api = std::make_shared<Api>(folder, std::move(computer))](
             std::string_view method, std::string_view path, const std::string& body) {
    return api->answer(method, path, body);
  };
}

}  // namespace luft::app
