#include "server/training_routes.hpp"

#include <algorithm>

#include "common/coaching.hpp"
#include "common/handouts.hpp"
#include "common/text.hpp"
#include "common/typed_move.hpp"
#include "server/diagram_options.hpp"
#include "server/position_json.hpp"
#include "server/puzzle_progress.hpp"
#include "server/route_path.hpp"

namespace luft::app {
namespace {

PuzzleProgress::Time time_now() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::vector<const SetPuzzle*> of_theme(const PuzzleSet& set, const RequestBody& body) {
  const std::string theme = body.has("theme") ? body.text("theme") : "";
  std::vector<const SetPuzzle*> chosen;
  for (const SetPuzzle& each : set.puzzles) {
    if (theme.empty() || std::ranges::count(each.themes, theme) > 0) chosen.push_back(&each);
  }
  return chosen;
}

Json set_json(const PuzzleSet& set, const PuzzleProgress& progress) {
  const PuzzleProgress::Time now = time_now();
  std::map<std::string, int> themes;
  int solved = 0;
  int to_repeat = 0;
  for (const SetPuzzle& each : set.puzzles) {
    for (const std::string& theme : each.themes) ++themes[theme];
    solved += progress.has_solved(each) ? 1 : 0;
    to_repeat += progress.is_to_repeat(each, now) ? 1 : 0;
  }
  return {{"puzzles", set.puzzles.size()},
          {"solved", solved},
          {"to_repeat", to_repeat},
          {"themes", themes}};
}

// Only what the move allows, since what it misses would give the answer away.
Json refutation_json(const Position& position, Move move, const Computer& computer) {
  const std::optional<Explanation> why =
      value_or_refuse(judge_last_move(position, std::array{move}, computer)).explanation();
  return why && why->position() != position ? shown_explanation_json(*why) : Json{};
}

}  // namespace

Training::Training(const std::filesystem::path& games_folder,
                   std::shared_ptr<const Computer> computer)
    : computer_(std::move(computer)),
      progress_file_(games_folder / "puzzles/progress.json"),
      sets_(games_folder / "puzzles"),
      reporter_(games_folder, computer_, sets_) {}

std::optional<Reply> Training::answer(bool is_post, std::string_view path, const std::string& text,
                                      Quota& searches) {
  if (!is_post) return path == "puzzles" ? std::optional{json_reply(list_sets())} : std::nullopt;
  if (path == "report") {
    const RequestBody body{text};
    const std::string player{trimmed(body.has("player") ? body.text("player") : "")};
    const auto games =
        static_cast<std::size_t>(body.has("games") ? body.number("games", 1, 200) : 20);
    return search_stream(
        [this, player, games](const std::stop_token& stop, const Emit& emit) {
          reporter_.report(player, games, stop, emit);
        },
        searches.take());
  }
  if (take_segment(path) != "puzzles") return std::nullopt;
  const std::string action = take_segment(path);
  if (action == "import") return json_reply(import_set(std::string{path}, text));
  const RequestBody body{text};
  if (action == "next") return json_reply(next_puzzle(body));
  if (action == "try") return json_reply(try_move(body, searches));
  if (action == "worksheet") return worksheet(body);
  if (action != "delete") return std::nullopt;
  std::ignore = PuzzleProgress::read(progress_file_);  // so that a refusal has deleted nothing
  sets_.discard(body.text("set"));
  return json_reply(list_sets());
}

Json Training::list_sets() {
  const PuzzleProgress progress = PuzzleProgress::read(progress_file_);
  Json sets = Json::array();
  for (const std::string& name : sets_.names()) {
    Json& set = sets.emplace_back(Json{{"name", name}});
    try {
      set.update(set_json(*sets_.open(name), progress));
    } catch (const ApiError& error) {
      set["error"] = error.what();
    }
  }
  return {{"folder", progress_file_.parent_path().string()}, {"sets", std::move(sets)}};
}

Json Training::import_set(const std::string& file_name, const std::string& bytes) {
  const PuzzleSet set = read_puzzle_set(bytes, file_name);
  const std::string name =
      file_name.substr(0, std::min(lower_case(file_name).rfind(".csv"), file_name.rfind('.')));
  return {{"set", name},
          {"added", sets_.add(name, set.puzzles)},
          {"is_cut_short", set.is_cut_short},
          {"left_out", set.bad_lines},
          {"error", set.bad_lines > 0 ? Json(set.first_error) : Json{}}};
}

Json Training::next_puzzle(const RequestBody& body) {
  const std::shared_ptr<const PuzzleSet> set = sets_.open(body.text("set"));
  const PuzzleProgress progress = PuzzleProgress::read(progress_file_);
  Json reply = set_json(*set, progress);
  const SetPuzzle* const next = progress.next_of(of_theme(*set, body), time_now());
  reply["puzzle"] = nullptr;
  if (next == nullptr) return reply;
  const Puzzle& puzzle = next->puzzle;
  reply["puzzle"] = {{"id", next->id},
                     {"board", board_after_json(puzzle.start_position(), puzzle.opponents_move())},
                     {"is_repeat", progress.has_seen(*next)},
                     {"rating", value_or_null(puzzle.details().rating)},
                     {"source", puzzle.details().source},
                     {"themes", next->themes}};
  return reply;
}

Json Training::try_move(const RequestBody& body, Quota& searches) {
  const std::shared_ptr<const PuzzleSet> set = sets_.open(body.text("set"));
  const auto found = std::ranges::find(set->puzzles, body.text("id"), &SetPuzzle::id);
  if (found == set->puzzles.end())
    throw ApiError{404, "not-found", "That puzzle is no longer in the set."};
  const Puzzle& puzzle = found->puzzle;
  const std::vector<Move>& solution = puzzle.solution();
  const auto plies =
      static_cast<std::size_t>(2 * body.number("step", 0, (std::ssize(solution) - 1) / 2));
  Position position = puzzle.position_after(plies);

  const bool gives_up = !body.has("move");
  const Move last_move = plies == 0 ? puzzle.opponents_move() : solution[plies - 1];
  const Result<Move> move =
      gives_up ? solution[plies]
               : parse_typed_move(position, body.text("move"), Language::english, last_move);
  if (!move) throw move_refusal(position, move.error());
  const bool is_right = puzzle.accepts(plies, *move);
  const bool is_solved = is_right && (*move != solution[plies] || plies + 2 >= solution.size());
  // Before anything is recorded, since it may be refused.
  const Quota::Permit permit = is_right ? Quota::Permit{} : searches.take();
  if (!body.flag("has_failed") && (gives_up || !is_right || is_solved)) {
    PuzzleProgress::record_in(progress_file_, *found, is_solved && !gives_up, time_now());
  }

  Json reply{{"is_right", is_right},
             {"board", board_after_json(position, *move)},
             {"reply", nullptr},
             {"explanation", nullptr}};
  if (!is_right) {
    reply["explanation"] = refutation_json(position, *move, *computer_);
  } else if (!is_solved) {
    position.play_unchecked(*move);
    reply["reply"] = board_after_json(position, solution[plies + 1]);
  }
  return reply;
}

// The puzzles that would come next, which are those that suit the user.
Reply Training::worksheet(const RequestBody& body) {
  const std::shared_ptr<const PuzzleSet> set = sets_.open(body.text("set"));
  const PuzzleProgress progress = PuzzleProgress::read(progress_file_);
  std::vector<const SetPuzzle*> left = of_theme(*set, body);
  std::vector<Exercise> exercises;
  while (!left.empty() && exercises.size() < 12) {
    const SetPuzzle* const next = progress.next_of(left, time_now());
    const SetPuzzle* const chosen = next != nullptr ? next : left.front();
    exercises.push_back(exercise_of(chosen->puzzle));
    std::erase(left, chosen);
  }
  return {.type = "application/pdf",
          .body = worksheet_pdf(exercises,
                                {body.text(body.has("title") ? "title" : "set"), page_pieces()})};
}

}  // namespace luft::app
