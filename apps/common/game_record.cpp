#include "common/game_record.hpp"

#include <algorithm>
#include <luft/game_pgn.hpp>
#include <utility>

namespace luft::app {
namespace {

constexpr std::string_view analysis_event = "Analysis";

// A study that ends in mate was no game, and nobody has won it.
Result<void> update_notes(PgnGame& pgn, const Game& game) {
  const bool stays_open = pgn.result() == PgnResult::unfinished && !is_played_here(pgn);
  Result<void> updated = update_pgn_game(pgn, game);
  if (updated && stays_open && pgn.result() != PgnResult::unfinished) clear_result(pgn);
  return updated;
}

}  // namespace

std::string_view to_string(GameKind kind) {
  return kind == GameKind::analysis ? "analysis" : "game";
}

GameKind kind_of(const PgnGame& pgn) {
  const bool is_analysis = pgn.tag(kind_tag) ? pgn.tag(kind_tag) == to_string(GameKind::analysis)
                                             : pgn.tag("Event") == analysis_event;
  return is_analysis ? GameKind::analysis : GameKind::game;
}

bool is_played_here(const PgnGame& pgn) {
  const Players players = players_of(pgn);
  return kind_of(pgn) == GameKind::game &&
         (pgn.tag("Site") == own_site || pgn.tag(kind_tag) || players.is_computer(Color::white) ||
          players.is_computer(Color::black));
}

GameRecord::GameRecord(Game game, const Players& players, GameKind kind, std::string_view date)
    : game_(std::move(game)), pgn_(to_pgn_game(game_)) {
  pgn_.set_tag("Event", kind == GameKind::analysis ? analysis_event : "Casual game").value();
  pgn_.set_tag("Site", own_site).value();
  pgn_.set_tag("Date", date).value();
  set_players(players);
}

GameRecord::GameRecord(Game game, PgnGame pgn)
    : game_(std::move(game)), pgn_(std::move(pgn)), players_(players_of(pgn_)) {
  update_notes(pgn_, game_).value();
}

Result<GameRecord> GameRecord::from_pgn(PgnGame pgn) {
  Result<Game> game = to_game(pgn);
  if (!game) return game.error();
  return GameRecord{std::move(*game), std::move(pgn)};
}

void GameRecord::set_players(const Players& players) {
  players_ = players;
  write_player_tags(pgn_, players_);
}

Result<void> GameRecord::change(const std::function<Result<void>(Game&)>& apply) {
  Game changed = game_;
  if (Result<void> done = apply(changed); !done) return done;
  PgnGame pgn = pgn_;
  if (Result<void> updated = update_pgn_game(pgn, changed); !updated) return updated;
  return replace(std::move(changed), std::move(pgn));
}

Result<void> GameRecord::revise(PgnGame edited) {
  const auto move_of = [](const PgnNode* node) { return node->move(); };
  const auto is_kept = [&](std::string_view tag) { return edited.tag(tag) == pgn_.tag(tag); };
  if (!std::ranges::equal(edited.mainline(), pgn_.mainline(), {}, move_of, move_of)) {
    clear_result(edited);
  } else if (edited.result() == pgn_.result() && is_kept("Termination") && is_kept("TimeControl")) {
    return replace(game_, std::move(edited));
  }
  Result<Game> replayed = to_game(edited);
  if (!replayed) return replayed.error();
  return replace(std::move(*replayed), std::move(edited));
}

void GameRecord::spend_time(std::chrono::milliseconds elapsed) {
  game_.spend_time(elapsed);
  if (game_.is_game_over()) update_pgn_game(pgn_, game_).value();
}

Result<void> GameRecord::replace(Game game, PgnGame pgn) {
  if (Result<void> updated = update_notes(pgn, game); !updated) return updated;
  write_player_tags(pgn, players_);
  if (const Result<std::string> text = to_pgn_checked(pgn); !text) return text.error();
  // A game that was too long for the page before may still go on in the terminal.
  if (Result<void> fits = check_length(pgn); !fits && check_length(pgn_)) return fits;
  game_ = std::move(game);
  pgn_ = std::move(pgn);
  return {};
}

Result<void> check_length(const PgnGame& pgn) {
  const PgnNode* node = &pgn.root();
  for (int plies = 0; plies <= 10'000 && node != nullptr; ++plies) node = node->next_in_tree();
  if (node == nullptr) return {};
  return Error{ErrorCode::limit_exceeded,
               "A game may have at most 10,000 plies, variations included."};
}

}  // namespace luft::app
