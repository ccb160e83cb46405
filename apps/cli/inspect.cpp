#include <fmt/format.h>
#include <fmt/ranges.h>

#include <luft/model/game.hpp>
#include <luft/notation/fen.hpp>
#include <luft/openings/book.hpp>

#include "cli/commands.hpp"
#include "cli/game_text.hpp"
#include "cli/given_game.hpp"
#include "cli/tablebase_option.hpp"
#include "common/json.hpp"
#include "common/opening_names.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

struct InspectOptions {
  GivenGame given;
  VariantOption variant;
  std::optional<std::string> book;
  TablebaseOption tables;
  bool json = false;
};

// What the options name, opened.
struct References {
  std::optional<Book> book;
  std::optional<SyzygyTables> tables;
};

Json book_json(const Book& book, const Position& position) {
  Json moves = Json::array();
  for (const BookMove entry : book.moves(position)) {
    moves.push_back(move_json(position, entry.move()));
    moves.back()["weight"] = entry.weight();
  }
  return moves;
}

std::string book_sentence(const Book& book, const Position& position, Language language) {
  const std::vector<BookMove> moves = book.moves(position);
  if (moves.empty()) return "The book has no move here.\n";
  double total = 0;
  for (const BookMove entry : moves) total += entry.weight();
  std::vector<std::string> shares;
  shares.reserve(moves.size());
  for (const BookMove entry : moves) {
    shares.push_back(fmt::format("{} {:.0f}%", to_san(position, entry.move(), language),
                                 100 * entry.weight() / total));
  }
  return wrapped(fmt::format("Book: {}", fmt::join(shares, ", ")));
}

// What standard chess and the variants have in common.
template <class AnyGame>
Json game_json(const AnyGame& game, const Warnings& warnings) {
  const auto& position = game.position();
  Json reply{{"fen", to_fen(position)},      {"turn", to_string(position.turn())},
             {"check", position.is_check()}, {"played", Json::array()},
             {"legal_moves", Json::array()}, {"ending", nullptr},
             {"result", game.result()},      {"claimable", Json::array()},
             {"warnings", warnings}};
  for (const auto& played : game.move_history()) reply["played"].push_back(played.san());
  for (const auto move : position.legal_moves()) {
    reply["legal_moves"].push_back(move_json(position, move));
  }
  if (game.outcome()) reply["ending"] = to_string(game.outcome()->ending());
  for (const auto& draw : game.claimable_draws()) {
    reply["claimable"].push_back(to_string(draw.ending()));
  }
  return reply;
}

std::string legal_moves_sentence(const std::vector<std::string>& moves) {
  return wrapped(fmt::format("{} legal {}: {}", moves.size(), moves.size() == 1 ? "move" : "moves",
                             fmt::join(moves, " ")));
}

Json describe_as_json(const Game& game, const Warnings& warnings, const References& references) {
  const Position& position = game.position();
  Json reply = game_json(game, warnings);
  reply["key"] = fmt::format("{:016x}", polyglot_key(position));
  reply["opening"] = opening_json(opening_of(game));
  if (references.book) reply["book"] = book_json(*references.book, position);
  if (references.tables) reply["tablebase"] = tablebase_json(*references.tables, position);
  return reply;
}

std::string describe_in_words(const Game& game, Language language, const References& references) {
  const Position& position = game.position();
  std::string text =
      to_diagram(position, {diagram_style(), Color::white, true, last_move_squares(game)});
  text += fmt::format("\n{}\n", to_fen(position));
  if (const auto opening = opening_of(game)) text += opening_title(*opening) + '\n';
  text += status_line(game) + '\n';
  if (!game.is_game_over()) {
    text += legal_moves_sentence(legal_move_names(position, SquareSet::all(), language));
  }
  if (references.book) text += book_sentence(*references.book, position, language);
  if (references.tables) text += tablebase_sentence(*references.tables, position, language) + '\n';
  return text;
}

Json describe_as_json(const variants::Game& game, const Warnings& warnings) {
  Json reply = game_json(game, warnings);
  reply["key"] = reply["opening"] = nullptr;
  reply["variant"] = game.variant().name();
  return reply;
}

std::string describe_in_words(const variants::Game& game) {
  std::string text =
      to_diagram(game.board(), {diagram_style(), Color::white, true, last_move_squares(game)});
  text += fmt::format("\n{}\n", to_fen(game.position()));
  for (const Color color : {Color::white, Color::black}) {
    const std::string held = holdings(game.position(), color, diagram_style());
    if (!held.empty()) text += fmt::format("{}'s {}\n", side_name(color), held);
  }
  text += status_line(game) + '\n';
  return game.is_game_over() ? text
                             : text + legal_moves_sentence(legal_move_names(game.position()));
}

ExitStatus inspect_variant(const InspectOptions& options) {
  if (options.given.language.language() != Language::english) {
    throw Failure{ExitStatus::bad_call, "--language is for standard chess, not for a variant."};
  }
  Warnings warnings;
  const variants::Game game =
      options.given.play_variant(options.variant, options.json ? &warnings : nullptr);
  print(options.json ? json_line(describe_as_json(game, warnings)) : describe_in_words(game));
  return ExitStatus::success;
}

ExitStatus run(const InspectOptions& options) {
  if (options.variant) return inspect_variant(options);
  References references{.tables = options.tables.open()};
  if (options.book)
    references.book = value_or_fail(Book::open(*options.book), ExitStatus::bad_call);
  Warnings warnings;
  const Game game = options.given.play({}, options.json ? &warnings : nullptr);
  print(options.json ? json_line(describe_as_json(game, warnings, references))
                     : describe_in_words(game, options.given.language.language(), references));
  if (references.tables) report_damage(*references.tables);
  return ExitStatus::success;
}

}  // namespace

void add_inspect(Command luft) {
  const auto options = std::make_shared<InspectOptions>();
  Command command =
      luft.subcommand("inspect", "Play moves and describe the position, or say why one is refused",
                      "luft inspect e4 f5 Qh5+\n"
                      "luft inspect --variant crazyhouse e4 d5 exd5 Qxd5 @e4\n"
                      "luft inspect --json --fen '4k3/8/8/8/8/8/8/4K2R w K -' O-O");
  options->given.add_to(command);
  const Option variant = options->variant.add_to(command);
  command.option("--book", options->book, "Also show the moves of this Polyglot book")
      .value_name("FILE")
      .excludes(variant);
  options->tables.add_to(command).excludes(variant);
  command.flag("--json", options->json, "Answer in JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
