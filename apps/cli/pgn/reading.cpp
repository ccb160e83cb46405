#include "cli/pgn/reading.hpp"

#include <fmt/format.h>

#include <csignal>
#include <luft/collection/parallel_reader.hpp>
#include <luft/variant/catalog.hpp>

#include "cli/pgn/reporter.hpp"
#include "cli/same_file.hpp"

namespace luft::app {
namespace {

struct FinishedJob {
  std::unique_ptr<ChunkJob> job;
  Reporter::Players players;
};

void require_inputs_apart_from_outputs(const ReadingOptions& options) {
  for (const std::string& path : options.paths) {
    require_apart_from_standard_output(path);
    if (options.rejects && is_same_file(input_path(path), output_path(*options.rejects))) {
      throw Failure{ExitStatus::bad_call,
                    fmt::format("--rejects would write to the input {}.", path)};
    }
  }
}

}  // namespace

void ReadingOptions::add_to(Command command) {
  command
      .option("FILE", paths,
              "PGN files, plain or .zst, .gz, .bz2, .xz or .zip; - is standard input")
      .required();
  language.add_to(command);
  encoding.add_to(command);
  command.threads_option(threads);
  command
      .option("--rejects", rejects, "Add the games with errors to this file, as they were written")
      .value_name("FILE");
  command.flag("-q,--quiet", quiet, "Show no warnings");
}

std::vector<std::string> ReadingOptions::every_path() const {
  std::vector<std::string> all = paths;
  if (rejects) all.push_back(*rejects);
  return all;
}

Totals read_games(const ReadingOptions& options,
                  const std::function<std::unique_ptr<ChunkJob>()>& make_job) {
  require_inputs_apart_from_outputs(options);
  // A write to a closed pipe then fails with a reason, in place of killing the program.
  std::signal(SIGPIPE, SIG_IGN);
  InputTexts texts{options.paths, options.encoding.name()};
  Reporter reporter{options};
  const auto run_job = [&](PgnChunk& chunk) {
    FinishedJob finished{make_job()};
    while (finished.job->read_game(chunk)) Reporter::note_players(chunk, finished.players);
    return finished;
  };
  const variants::Catalog built_in;
  ParallelChunkReader reader{
      options.source.value_or(texts.source()),
      run_job,
      {options.threads,
       {options.language.language(), options.takes_variants ? &built_in : nullptr}}};
  try {
    InputTexts::Origin origin;
    while (const PgnChunk* chunk = reader.next()) {
      if (chunk->starts_text() && !options.source) {
        origin = texts.take_origin();
        reporter.warn_of(origin.skipped);
      }
      ChunkJob& job = *reader.value().job;
      const std::optional<std::size_t> last_game = job.last_game(origin.file);
      reporter.add(*chunk, last_game.value_or(chunk->entries().size()), origin.file,
                   reader.value().players);
      job.deliver(*chunk, origin.file);
      if (last_game) break;
    }
  } catch (const Failure&) {
    reporter.warn_of(texts.skipped());
    throw;
  }
  reporter.warn_of(texts.skipped());
  return reporter.finish();
}

}  // namespace luft::app
