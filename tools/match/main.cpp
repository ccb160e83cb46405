// Plays two UCI engines against each other, each opening once with each colour.
#include <fmt/format.h>

#include <fstream>
#include <luft/game_pgn.hpp>

#include "common/command_line.hpp"
#include "common/progress.hpp"
#include "common/terminal.hpp"
#include "match/openings.hpp"
#include "match/referee.hpp"
#include "match/statistics.hpp"

namespace luft::match {
namespace {

using namespace app;

struct MatchOptions {
  std::array<ContestantOptions, 2> sides;
  int games = 100;
  std::optional<double> seconds;
  std::optional<double> increment;
  std::optional<std::uint64_t> nodes;
  std::optional<std::string> openings;
  bool chess960 = false;
  std::optional<int> resign_at;
  std::optional<int> sprt_elo;
  std::optional<std::string> pgn;
  std::uint64_t seed = 1;
};

std::optional<TimeControl> time_control(const MatchOptions& options) {
  if (options.nodes && !options.seconds && !options.increment) return std::nullopt;
  const auto duration = [](double seconds) {
    if (!(seconds >= 0 && seconds <= 1e6)) {
      throw Failure{ExitStatus::bad_call, "A time must be from 0 to 1,000,000 seconds."};
    }
    return std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>{seconds});
  };
  const double seconds = options.seconds.value_or(10);
  const TimeStage stage{duration(seconds), duration(options.increment.value_or(seconds / 100))};
  return value_or_fail(TimeControl::from_stages({stage}), ExitStatus::bad_call);
}

class Match {
 public:
  explicit Match(const MatchOptions& options)
      : options_(options),
        rules_{time_control(options), options.resign_at},
        openings_{options.openings, options.chess960, options.seed},
        contestants_{make_contestant(options.sides[0], options.nodes, options.seed),
                     make_contestant(options.sides[1], options.nodes, options.seed + 1)} {
    const std::size_t pairs = (options.games + 1) / 2;
    if (options.nodes && options.openings && openings_.book_size() < pairs) {
      throw Failure{
          ExitStatus::bad_call,
          fmt::format("{} has too few positions for {} games: without a clock, a position "
                      "played again gives the same game.",
                      *options.openings, options.games)};
    }
    if (options.pgn) pgn_.open(*options.pgn, std::ios::binary);
    if (!pgn_) throw file_failure("write", *options.pgn);
  }

  void play() {
    Progress progress{options_.games, "games"};
    while (round_ < options_.games && !verdict()) {
      const Position start = openings_.next();
      const int as_white = play_round(start, Color::white);
      standings_.add_pair(as_white, play_round(start, Color::black));
      progress.advance(2);
    }
  }

  [[nodiscard]] std::string summary() const {
    const Interval range = standings_.score_interval();
    std::string text = fmt::format(
        "{} against {}\n+{} ={} -{}, {:.1f}%, Elo {:+.0f} ({:+.0f} to {:+.0f} at 95%), {} faults\n",
        options_.sides[0].name(), options_.sides[1].name(), standings_.wins(), standings_.draws(),
        standings_.losses(), 100 * standings_.score(), elo_for(standings_.score()),
        elo_for(range.low), elo_for(range.high), faults_);
    if (!options_.sprt_elo) return text;
    const char* const finding = verdict() == true ? "stronger" : "not stronger";
    return text + fmt::format("SPRT of {} Elo against 0: LLR {:.2f}, {}\n", *options_.sprt_elo,
                              standings_.log_likelihood_ratio(*options_.sprt_elo),
                              verdict() ? finding : "undecided");
  }

 private:
  [[nodiscard]] std::optional<bool> verdict() const {
    if (!options_.sprt_elo || round_ == 0) return std::nullopt;
    return standings_.is_stronger_by(*options_.sprt_elo);
  }

  // The first engine's half points.
  int play_round(const Position& start, Color first_plays) {
    const int white = first_plays == Color::white ? 0 : 1;
    const PlayedGame played =
        play_game(*contestants_[white], *contestants_[1 - white], start, rules_);
    ++round_;
    if (!played.fault.empty()) {
      ++faults_;
      report(fmt::format("Game {} (White: {}): {}", round_, options_.sides[white].name(),
                         played.fault));
    }
    if (options_.pgn) save(played, white);
    const std::optional<Color> winner = played.game.outcome()->winner();
    if (!winner) return 1;
    return winner == first_plays ? 2 : 0;
  }

  // Game by game, so that a match that is interrupted leaves what it has played.
  void save(const PlayedGame& played, int white) {
    PgnGame record = to_pgn_game(played.game);
    record.set_tag("Round", std::to_string(round_)).value();
    record.set_tag("White", options_.sides[white].name()).value();
    record.set_tag("Black", options_.sides[1 - white].name()).value();
    record.last().comment().append(played.fault.empty() ? played.game.outcome()->description()
                                                        : played.fault);
    if (!(pgn_ << record << std::flush)) throw file_failure("write", *options_.pgn);
  }

  const MatchOptions& options_;
  const Rules rules_;
  Openings openings_;
  const std::array<std::unique_ptr<Contestant>, 2> contestants_;
  std::ofstream pgn_;
  Standings standings_;
  int round_ = 0;
  int faults_ = 0;
};

void define(Command command, MatchOptions& options) {
  command.option("FIRST", options.sides[0].command, "An engine's command, or \"random\"")
      .required();
  command.option("SECOND", options.sides[1].command, "Its opponent's").required();
  command.option("--first", options.sides[0].options, "A UCI option for FIRST")
      .value_name("NAME=VALUE");
  command.option("--second", options.sides[1].options, "The same for SECOND")
      .value_name("NAME=VALUE");
  command.option("--games", options.games, "How many, rounded up to pairs")
      .range(1, 10'000'000)
      .show_default();
  command.option("--seconds", options.seconds, "Each side's time (default: 10, unless --nodes)")
      .value_name("X");
  command.option("--increment", options.increment, "Seconds a move (default: 1% of that)")
      .value_name("X");
  command.option("--nodes", options.nodes, "A limit for each move").range(1, 1'000'000'000'000);
  command.option("--openings", options.openings, "FEN or EPD lines (default: four random plies)")
      .value_name("FILE");
  command.flag("--chess960", options.chess960, "Play Chess960");
  command
      .option("--resign", options.resign_at,
              "End a game when both agree on this lead in centipawns")
      .range(1, 100'000);
  command
      .option("--sprt", options.sprt_elo,
              "Stop once FIRST is shown to be this many Elo stronger, or not stronger")
      .range(1, 1000);
  command.option("--pgn", options.pgn, "Write the games here").value_name("FILE");
  command.option("--seed", options.seed, "Decides the openings").value_name("N").show_default();
  command.on_run([&] {
    Match match{options};
    match.play();
    print(match.summary());
    return ExitStatus::success;
  });
}

}  // namespace
}  // namespace luft::match

int main(int argc, char** argv) {
  luft::match::MatchOptions options;
  return luft::app::run_program(
      "match", "Play two UCI engines against each other, and estimate their difference in Elo.",
      argc, argv, [&](luft::app::Command command) { luft::match::define(command, options); });
}
