#include <fmt/format.h>

#include <random>

#include "cli/commands.hpp"
#include "cli/encoding_option.hpp"
#include "cli/engine_option.hpp"
#include "cli/play/chess_table.hpp"
#include "cli/play/dialogue.hpp"
#include "cli/play/strength.hpp"
#include "cli/play/variant_table.hpp"
#include "cli/position_options.hpp"
#include "cli/variant_option.hpp"
#include "common/terminal.hpp"

namespace luft::app {
namespace {

struct PlayOptions {
  std::optional<std::string> white;
  std::optional<std::string> black;
  std::optional<int> level;
  std::optional<std::string> rating;
  bool may_resign = false;
  std::optional<std::uint64_t> seed;
  EngineOption engine;
  PositionOptions start;
  VariantOption variant;
  std::optional<int> start_number;
  std::optional<std::string> clock;
  std::optional<std::string> save;
  std::optional<std::string> resume;
  bool resume_latest = false;
  LanguageOption language;
  EncodingOption encoding;
  bool ascii = false;
};

// What the flags say, over what a saved game or the defaults say.
Players players_for(const PlayOptions& options, Players players) {
  if (options.white) players.computer[0] = options.white == "computer";
  if (options.black) players.computer[1] = options.black == "computer";
  // Whoever gives White to the computer means to take Black.
  if (options.white == "computer" && !options.black) players.computer[1] = false;
  if (options.level) players.choose_level(*options.level);
  if (options.rating) choose_typed_rating(players, *options.rating);
  players.may_resign = players.may_resign || options.may_resign;
  players.seed = options.seed.value_or(players.seed);
  return players;
}

Position start_position(const PlayOptions& options, std::uint64_t seed) {
  const bool shuffled = options.start_number || (options.start.chess960 && !options.start.fen);
  if (!shuffled) return options.start.position();
  const auto drawn = static_cast<int>(std::mt19937_64{seed}() % 960);
  return value_or_fail(Position::chess960(options.start_number.value_or(drawn)));
}

std::string loading_note(const std::filesystem::path& source, const std::string& location,
                         bool is_encoding_guessed) {
  if (is_same_path(location, source)) return fmt::format("Loaded {}.", source.string());
  return fmt::format(
      "Loaded the first game of {}, which stays as it is. {}From here it is saved in {}",
      source.string(), is_encoding_guessed ? "It was read as windows-1252. " : "", location);
}

// Makes and opens games as the flags say.
class Host {
 public:
  explicit Host(const PlayOptions& options)
      : options_(options), computer_(options.engine.computer()) {}

  [[nodiscard]] Seating first_game() const {
    if (options_.resume || options_.resume_latest) {
      return load(options_.resume ? std::filesystem::path{*options_.resume} : latest_saved_game(),
                  true);
    }
    const Players players =
        players_for(options_, {.seed = std::random_device{}(), .engine = computer_->engine_name()});
    Seating seating{fresh_game(players, options_.save),
                    "Type a move, such as e4 or Nf3, or type help."};
    if (options_.variant)
      seating.note = seating.table->other_rules() + " Type a move, or type moves or help.";
    return seating;
  }

  // The file is named at once, so that a bad name is refused before the game starts.
  [[nodiscard]] std::unique_ptr<Table> fresh_game(
      const Players& players, const std::optional<std::string>& file = {}) const {
    GameOptions rules;
    if (options_.clock) {
      rules.time_control = value_or_fail(parse_time_control(*options_.clock), ExitStatus::bad_call);
    }
    if (options_.variant) {
      const variants::Game game{options_.variant.position(options_.start), rules};
      return seat(new_saved_variant(game, players), players, file);
    }
    return seat(new_saved_game(Game{start_position(options_, players.seed), rules}, players),
                players, file);
  }

  // The flags about players and files are for the first game alone.
  [[nodiscard]] Seating load(const std::filesystem::path& source, bool is_first) const {
    const ReadOptions reading{options_.language.language(),
                              is_first ? options_.encoding.name() : ""};
    const std::optional<std::string> file = is_first ? options_.save : std::nullopt;
    const auto players = [&](const Players& recorded) {
      return is_first ? players_for(options_, recorded) : recorded;
    };
    Seating seating{.is_loaded = true};
    bool is_encoding_guessed = false;
    if (std::optional<SavedVariant> variant = read_saved_variant(source, reading)) {
      is_encoding_guessed = variant->is_encoding_guessed;
      const Players seated = players(players_of(variant->header));
      seating.table = seat(std::move(*variant), seated, file);
    } else {
      SavedGame saved = read_saved_game(source, games_folder(), reading);
      is_encoding_guessed = saved.is_encoding_guessed;
      // A game that is over keeps its names.
      const Players recorded = saved.record.players();
      const Players seated = saved.record.game().is_game_over() ? recorded : players(recorded);
      seating.table = seat(std::move(saved), seated, file);
    }
    if (is_encoding_guessed && is_first) advise_on_encoding(source.string());
    seating.note = loading_note(source, seating.table->location(), is_encoding_guessed);
    return seating;
  }

 private:
  void refuse_ratings() const {
    if (!options_.rating && !options_.may_resign) return;
    throw Failure{
        ExitStatus::bad_call,
        "--rating and --may-resign are for Luft's own engine, in standard chess and Chess960."};
  }

  [[nodiscard]] std::unique_ptr<Table> seat(SavedGame saved, const Players& players,
                                            const std::optional<std::string>& file) const {
    if (!computer_->engine_name().empty()) refuse_ratings();
    saved.record.set_players(players);
    if (file) saved.file.save_as(*file, saved.record);
    return make_chess_table(std::move(saved), computer_, options_.language.language());
  }

  [[nodiscard]] std::unique_ptr<Table> seat(SavedVariant saved, const Players& players,
                                            const std::optional<std::string>& file) const {
    if (!computer_->engine_name().empty() || options_.language.language() != Language::english) {
      throw Failure{ExitStatus::bad_call,
                    fmt::format("--engine and --language are for standard chess, not for {}.",
                                saved.game.variant().name())};
    }
    refuse_ratings();
    std::unique_ptr<Table> table = make_variant_table(std::move(saved), players);
    if (file) table->save_as(*file);
    return table;
  }

  const PlayOptions& options_;
  std::shared_ptr<const Computer> computer_;
};

ExitStatus run(const PlayOptions& options) {
  if (!options.resume && !options.encoding.name().empty()) {
    throw Failure{ExitStatus::bad_call, "--encoding is for the file that --resume names."};
  }
  if (options.variant && options.start.chess960 && !options.start.fen) {
    throw Failure{ExitStatus::bad_call, "With --variant, --chess960 needs a --fen to start from."};
  }
  const Host host{options};
  make_games_folder_private();
  Seating first = host.first_game();
  const auto next_game = [&](const Players& players) { return host.fresh_game(players); };
  const auto load = [&](const std::filesystem::path& source) { return host.load(source, false); };
  const ScreenOptions screen{.style = options.ascii ? DiagramStyle::ascii : diagram_style(),
                             .language = options.language.language()};
  const std::string greeting = first.note;
  Dialogue{std::move(first), {next_game, load}, screen}.run(greeting);
  return ExitStatus::success;
}

}  // namespace

void add_play(Command luft) {
  const auto options = std::make_shared<PlayOptions>();
  Command command = luft.subcommand("play", "Play a game in the terminal",
                                    "luft play --rating 1200 --clock 10+5\n"
                                    "luft play --white human --black human --chess960\n"
                                    "luft play --variant crazyhouse\n"
                                    "luft play --continue");
  const std::vector<std::string> kinds{"human", "computer"};
  command.option("--white", options->white, "Who plays White (default: human)").choices(kinds);
  command
      .option("--black", options->black, "Who plays Black (default: computer, unless it has White)")
      .choices(kinds);
  const Option level =
      command
          .option("--level", options->level,
                  "The computer's strength, from 1 to 10 (default: 2); with --engine, its time")
          .range(min_level, max_level);
  command
      .option("--rating", options->rating,
              fmt::format("The same as a rating from {} to {}, or auto to follow your results",
                          min_rating, max_rating))
      .value_name("N")
      .excludes(level);
  command.flag("--may-resign", options->may_resign, "Let the computer give up a lost game");
  command.option("--seed", options->seed, "Makes the computer's choices and the shuffle repeatable")
      .value_name("N");
  options->engine.add_to(command);
  auto [fen, chess960] = options->start.add_to(command);
  chess960.help("Play Chess960, from a random start unless there is a --fen");
  const Option number =
      command.option("--start", options->start_number, "Chess960 from this start, not a random one")
          .range(0, 959)
          .excludes(fen);
  const Option variant = options->variant.add_to(command).excludes(number);
  const Option clock =
      command.option("--clock", options->clock, "Minutes+increment: 5+3, 25d5 or 40/90+30:30+30")
          .value_name("CONTROL");
  command.option("--save", options->save, "Save here, not in the data folder").value_name("FILE");
  Option resume =
      command.option("--resume", options->resume, "Go on with a saved game").value_name("FILE");
  Option latest = command.flag("--continue", options->resume_latest,
                               "Go on with the latest unfinished game in the data folder");
  for (const Option from_the_file : {fen, chess960, number, variant, clock}) {
    resume.excludes(from_the_file);
    latest.excludes(from_the_file);
  }
  latest.excludes(resume);
  options->language.add_to(command);
  options->encoding.add_to(command);
  command.flag("--ascii", options->ascii, "Draw the board with letters");
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
