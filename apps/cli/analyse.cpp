#include <fmt/format.h>

#include <luft/coach/evaluation.hpp>
#include <luft/engine/engine.hpp>
#include <luft/engine/human_moves.hpp>
#include <luft/notation/fen.hpp>

#include "cli/commands.hpp"
#include "cli/engine_option.hpp"
#include "cli/given_game.hpp"
#include "cli/tablebase_option.hpp"
#include "common/json.hpp"
#include "common/progress.hpp"
#include "common/terminal.hpp"

namespace luft::app {
namespace {

struct AnalyseOptions {
  GivenGame given;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<double> seconds;
  std::optional<int> lines;
  std::optional<int> human;
  std::optional<int> threads;
  std::optional<int> hash;
  EngineOption engine;
  TablebaseOption tables;
  bool json = false;
};

Json line_json(Position position, const Line& line) {
  Json json{{"evaluation", score_json(for_white(line.score(), position.turn()))},
            {"uci", Json::array()},
            {"san", Json::array()}};
  for (const Move move : line.moves()) {
    json["uci"].push_back(to_uci(position, move));
    json["san"].push_back(to_san(position, move));
    position.play_unchecked(move);
  }
  return json;
}

Json describe_as_json(const Position& position, const Analysis& analysis,
                      const Warnings& warnings) {
  Json reply{{"fen", to_fen(position)},   {"turn", to_string(position.turn())},
             {"ending", nullptr},         {"depth", analysis.depth()},
             {"nodes", analysis.nodes()}, {"milliseconds", analysis.elapsed().count()},
             {"lines", Json::array()},    {"warnings", warnings}};
  if (analysis.lines().empty()) reply["ending"] = position.is_check() ? "checkmate" : "stalemate";
  for (const Line& line : analysis.lines()) reply["lines"].push_back(line_json(position, line));
  return reply;
}

// As much of the line as people will read; its far end is the least reliable.
std::span<const Move> worth_reading(const Line& line) {
  constexpr std::size_t usual_plies = 10;
  const std::span moves{line.moves()};
  return line.score().mate() ? moves : moves.first(std::min(usual_plies, moves.size()));
}

std::string describe_in_words(const Position& position, const Analysis& analysis,
                              Language language) {
  if (analysis.lines().empty()) {
    return fmt::format("{}: there is no move to analyse.\n",
                       position.is_check() ? "Checkmate" : "Stalemate");
  }
  std::string text;
  for (const Line& line : analysis.lines()) {
    text += fmt::format("{:>6}  {}\n", to_string(for_white(line.score(), position.turn())),
                        to_movetext(position, worth_reading(line), language));
  }
  return text + fmt::format("Depth {}, {} positions. Scores are in pawns for White; # is mate.\n",
                            analysis.depth(), analysis.nodes());
}

std::string describe_people(const Position& position, int rating, std::span<const HumanMove> moves,
                            Language language) {
  std::string text = fmt::format("People rated {} would play:\n", rating);
  for (const HumanMove& each : moves.first(std::min<std::size_t>(moves.size(), 5))) {
    if (each.probability() < 0.01) break;
    text += fmt::format("{:>5.0f}%  {}\n", 100 * each.probability(),
                        to_san(position, each.move(), language));
  }
  return moves.empty() ? "" : text;
}

SearchOptions search_options(const AnalyseOptions& options) {
  SearchOptions search{
      .depth = options.depth, .nodes = options.nodes, .lines = options.lines.value_or(3)};
  if (options.human && !options.seconds && !options.depth && !options.nodes) {
    search.nodes = 20'000;
  } else if (options.seconds || !(options.depth || options.nodes)) {
    const double seconds = options.seconds.value_or(2);
    if (!(seconds > 0 && seconds <= 1e6)) {
      throw Failure{ExitStatus::bad_call, "--seconds must be above 0, and at most 1000000."};
    }
    search.time =
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>{seconds});
  }
  return search;
}

Analysis analyse(const Game& game, Analyser& engine, SearchOptions search) {
  Progress progress{std::nullopt, "plies deep"};
  search.on_progress = [&](const Analysis&) { progress.advance(); };
  Result<Analysis> found = engine.search(game.start_position(), game.moves(), search);
  const bool is_refused = !found && found.error().code() == ErrorCode::invalid_argument;
  return value_or_fail(std::move(found), is_refused ? ExitStatus::bad_call : ExitStatus::bad_input);
}

struct Findings {
  Analysis analysis;
  std::optional<std::string> other_engine{};  // its name
};

Findings ask_own_engine(const Game& game, const AnalyseOptions& options,
                        const SearchOptions& search) {
  const EngineOptions means{options.hash.value_or(64), options.threads.value_or(1)};
  Engine engine = value_or_fail(Engine::create(means), ExitStatus::bad_call);
  return {analyse(game, engine, search)};
}

Findings ask_other_engine(const Game& game, const AnalyseOptions& options, SearchOptions search,
                          OtherEngine other) {
  other.is_for_analysis = true;
  if (options.threads) other.options.push_back(fmt::format("Threads={}", *options.threads));
  if (options.hash) other.options.push_back(fmt::format("Hash={}", *options.hash));
  UciEngine engine = value_or_fail(other.start(), ExitStatus::bad_call);
  if (!options.lines) search.lines = std::min(search.lines, most_lines(engine));
  Analysis analysis = analyse(game, engine, search);
  if (const auto move = analysis.best_move(); move && analysis.depth() == 0) {
    const std::string name = to_san(game.position(), *move, options.given.language.language());
    throw Failure{ExitStatus::bad_input,
                  fmt::format("{} chose {}, but gave no score.", engine.name(), name)};
  }
  return {std::move(analysis), engine.name()};
}

ExitStatus run(const AnalyseOptions& options) {
  Warnings warnings;
  const Game game =
      options.given.play({.automatic_draws = false}, options.json ? &warnings : nullptr);
  const Position& position = game.position();
  const Language language = options.given.language.language();
  SearchOptions search = search_options(options);
  const std::optional<OtherEngine> other = options.engine.other();
  const std::optional<SyzygyTables> tables = options.tables.open();
  if (tables && !other) search.tablebase = &*tables;
  const Findings found = other ? ask_other_engine(game, options, search, *other)
                               : ask_own_engine(game, options, search);
  const auto people = [&] {
    return human_moves(*options.human, game.start_position(), game.moves()).value();
  };
  if (options.json) {
    Json reply = describe_as_json(position, found.analysis, warnings);
    if (found.other_engine) reply["engine"] = *found.other_engine;
    if (options.human) reply["human"] = human_moves_json(position, people());
    if (tables) reply["tablebase"] = tablebase_json(*tables, position);
    print(json_line(reply));
  } else {
    if (found.other_engine) print(*found.other_engine + ":\n");
    print(describe_in_words(position, found.analysis, language));
    if (options.human) print(describe_people(position, *options.human, people(), language));
    if (tables) print(tablebase_sentence(*tables, position, language) + '\n');
  }
  if (tables) report_damage(*tables);
  return ExitStatus::success;
}

}  // namespace

void add_analyse(Command luft) {
  const auto options = std::make_shared<AnalyseOptions>();
  Command command = luft.subcommand(
      "analyse", "Find the best moves in a position",
      "luft analyse e4 e5 Nf3\n"
      "luft analyse --human 1200 e4 e5 Qh5\n"
      "luft analyse --json --depth 12 --lines 1 --fen '6k1/5ppp/8/8/8/8/8/R3K3 w - -'");
  command.alias("analyze");
  options->given.add_to(command);
  command.option("--lines", options->lines, "How many of the best moves to show (default: 3)")
      .range(1, 256);
  command
      .option("--seconds", options->seconds, "How long to think (default: 2, with no other limit)")
      .value_name("X");
  command.option("--depth", options->depth, "Look at most this many plies ahead").range(1, 100);
  command.option("--nodes", options->nodes, "Look at most at this many positions")
      .range(1, 1'000'000'000'000);
  command
      .option("--threads", options->threads,
              "With more than one, results vary from run to run (default: 1)")
      .range(1, 256);
  command.option("--hash", options->hash, "Memory for the search, in MB (default: 64)")
      .range(1, 65536);
  command
      .option("--human", options->human,
              "Also show what people of this rating would play. With no limit, answer at once")
      .value_name("RATING")
      .range(min_rating, max_human_rating);
  options->engine.add_to(command);
  options->tables.add_to(command);
  command.flag("--json", options->json, "Answer in JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
