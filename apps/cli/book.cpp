#include <fmt/format.h>

#include <luft/openings/book_builder.hpp>

#include "cli/commands.hpp"
#include "cli/pgn/commands.hpp"
#include "cli/pgn/filter_options.hpp"
#include "cli/pgn/reading.hpp"
#include "cli/same_file.hpp"
#include "common/atomic_file.hpp"
#include "common/terminal.hpp"

namespace luft::app {
namespace {

struct BookBuildOptions {
  ReadingOptions reading;
  FilterOptions filter;
  BookOptions book;
  std::optional<std::string> side;
  std::string output;
};

struct BookMergeOptions {
  std::vector<std::string> paths;
  std::string output;
  bool add_weights = false;
};

// The book so far, and how many games are in it.
struct BookDraft {
  BookBuilder builder;
  std::uint64_t games = 0;
};

class BookJob : public ChunkJob {
 public:
  BookJob(const BookOptions& options, const GameFilter& filter, BookDraft& whole)
      : filter_(filter), part_{BookBuilder{options}}, whole_(whole) {}

  bool read_game(PgnChunk& chunk) override {
    const std::optional<PgnGame> game = chunk.next();
    if (game && game->errors().empty() && filter_.judge(*game).passes()) {
      part_.builder.add(*game);
      ++part_.games;
    }
    return game.has_value();
  }

  void deliver(const PgnChunk& /*chunk*/, std::size_t /*file*/) override {
    whole_.builder.add(part_.builder);
    whole_.games += part_.games;
  }

 private:
  const GameFilter& filter_;
  BookDraft part_;
  BookDraft& whole_;
};

// With `-o *.pgn`, a file of games stands where the book's name was meant to.
void require_book_or_nothing(const std::string& output) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(output, missing) || Book::open(output)) return;
  throw Failure{ExitStatus::bad_call,
                fmt::format("{} is no book, and would be replaced. Give -o another name.", output)};
}

void write_book(const Book& book, const std::string& output) {
  write_atomically(output_path(output), book.to_bytes());
}

ExitStatus build_book(BookBuildOptions options) {
  for (const std::string& path : options.reading.every_path()) {
    if (!is_same_file(input_path(path), output_path(options.output))) continue;
    throw Failure{ExitStatus::bad_call, fmt::format("The book would replace {}.", path)};
  }
  require_book_or_nothing(options.output);
  if (options.side) options.book.side = *options.side == "white" ? Color::white : Color::black;
  const GameFilter filter = options.filter.filter(options.reading.language.language());
  BookDraft whole{BookBuilder{options.book}};
  const Totals totals = read_games(
      options.reading, [&] { return std::make_unique<BookJob>(options.book, filter, whole); });

  const Book book = whole.builder.build();
  if (book.size() == 0) {
    throw Failure{ExitStatus::bad_input,
                  fmt::format("No book was written, since it would have no move: {} of {} could be "
                              "used, and a move that only lost is left out.",
                              whole.games, counted_games(totals.games))};
  }
  write_book(book, options.output);
  if (!options.reading.quiet) {
    report(fmt::format("Wrote {} moves from {} of {} to {}.", book.size(), whole.games,
                       counted_games(totals.games), options.output));
  }
  return totals.games_with_errors == 0 ? ExitStatus::success : ExitStatus::bad_input;
}

ExitStatus merge_books(const BookMergeOptions& options) {
  require_book_or_nothing(options.output);
  const BookMerge how = options.add_weights ? BookMerge::add_weights : BookMerge::prefer_first;
  Book merged;
  for (const std::string& path : options.paths) {
    if (is_same_file(input_path(path), output_path(options.output))) {
      throw Failure{ExitStatus::bad_call,
                    fmt::format("The merged book would replace {}. Give it a new name.", path)};
    }
    merged =
        merged.merged_with(value_or_fail(Book::open(input_path(path)), ExitStatus::bad_call), how);
  }
  write_book(merged, options.output);
  report(fmt::format("Wrote {} moves to {}.", merged.size(), options.output));
  return ExitStatus::success;
}

void add_book_build(Command book) {
  const auto options = std::make_shared<BookBuildOptions>();
  Command command =
      book.subcommand("build", "Make a Polyglot book from games",
                      "luft book build -o book.bin games.pgn\n"
                      "luft book build -o white.bin --side white --variations repertoire.pgn");
  options->reading.add_to(command);
  command.option("-o,--output", options->output, "The book to write").value_name("FILE").required();
  command.option("--depth", options->book.depth, "How many plies of each game to take")
      .range(1, 1000)
      .show_default();
  command.option("--min-games", options->book.min_games, "How often a move must have been played")
      .range(1, 999'999'999)
      .show_default();
  command.option("--side", options->side, "Only this side's moves").choices({"white", "black"});
  command.flag("--variations", options->book.variations, "Take the variations too");
  options->filter.add_to(command);
  command.on_run([options] { return build_book(*options); });
}

void add_book_merge(Command book) {
  const auto options = std::make_shared<BookMergeOptions>();
  Command command = book.subcommand("merge", "Join Polyglot books",
                                    "luft book merge -o all.bin mine.bin general.bin");
  command.option("BOOK", options->paths, "Where several have a position, the first one counts")
      .required();
  command.option("-o,--output", options->output, "The book to write").value_name("FILE").required();
  command.flag("--add-weights", options->add_weights,
               "Take every book's moves, and add the weights");
  command.on_run([options] { return merge_books(*options); });
}

}  // namespace

void add_book(Command luft) {
  const Command book = luft.subcommand("book", "Build and merge opening books",
                                       "luft book build -o book.bin games.pgn\n"
                                       "luft inspect --book book.bin e4");
  add_book_build(book);
  add_book_merge(book);
}

}  // namespace luft::app
