#include "server/new_game.hpp"

#include <luft/notation/fen.hpp>
#include <random>

#include "common/ladder.hpp"
#include "server/api_error.hpp"

namespace luft::app {
namespace {

Position start_in(const RequestBody& body) {
  const bool chess960 = body.flag("chess960");
  if (chess960 && !body.has("fen"))
    return Position::chess960(static_cast<int>(std::random_device{}() % 960)).value();
  return value_or_refuse(parse_fen(fen_in(body), {.chess960 = chess960}));
}

}  // namespace

std::string fen_in(const RequestBody& body) {
  return body.has("fen") ? body.text("fen") : to_fen(Position::initial());
}

SavedGame game_in(const RequestBody& body, const std::filesystem::path& folder) {
  Players players{.computer = {false, false}, .seed = std::random_device{}()};
  if (body.has("level"))
    players.choose_level(static_cast<int>(body.number("level", min_level, max_level)));
  if (body.has("rating"))
    players.choose_rating(static_cast<int>(body.number("rating", min_rating, max_rating)));
  if (body.flag("ladder")) join_ladder(players, folder);
  players.may_resign = body.flag("may_resign");
  if (body.has("computer"))
    players.computer[static_cast<std::size_t>(body.color("computer"))] = true;
  GameOptions rules;
  if (body.has("clock"))
    rules.time_control = value_or_refuse(parse_time_control(body.text("clock")));

  Game game{start_in(body), rules};
  for (const std::string& move : body.texts("moves")) {
    if (rules.time_control) {
      throw ApiError{400, "bad-request", "A game with a clock cannot begin with moves made."};
    }
    value_or_refuse(game.make_move(move));
  }
  const GameKind kind = body.flag("analysis") ? GameKind::analysis : GameKind::game;
  return new_saved_game(std::move(game), players, kind, folder);
}

Json opponents_json(const std::filesystem::path& folder, const Computer& computer) {
  if (!computer.engine_name().empty()) return {{"levels", Json::array()}, {"ladder", nullptr}};
  Json levels = Json::array();
  for (int level = min_level; level <= max_level; ++level)
    levels.push_back(*rating_of_level(level));
  Players next;
  join_ladder(next, folder);
  return {{"levels", levels}, {"ladder", *next.rating}};
}

}  // namespace luft::app
