#include "cli/pgn/pipeline.hpp"

#include <fmt/core.h>

#include <csignal>
#include <filesystem>

#include "cli/pgn/batch_source.hpp"
#include "cli/pgn/digest.hpp"
#include "common/work_in_order.hpp"

namespace luft::app {
namespace {

class BatchReader {
 public:
  BatchReader(const ReadingOptions& options, const Job& job, BatchSource& source)
      : options_(options), job_(job), source_(source), parser_(options.language.language()) {}

  bool take() {
    if (!source_.next(batch_)) return false;
    text_name_ = source_.text_name();
    return true;
  }

  Digest make() {
    Digest digest{.text_name = text_name_};
    digest.read(batch_, parser_, job_, options_);
    return digest;
  }

 private:
  const ReadingOptions& options_;
  const Job& job_;
  BatchSource& source_;
  detail::PgnParser parser_;
  detail::PgnBatch batch_;
  std::string text_name_;
};

}  // namespace

void ReadingOptions::add_to(Command command) {
  command
      .option("FILE", paths,
              "PGN files, plain or .zst, .gz, .bz2, .xz or .zip; - is standard input")
      .required();
  language.add_to(command);
  command.threads_option(threads);
  command
      .option("--rejects", rejects, "Keep the games with errors in this file, as they were written")
      .value_name("FILE");
  command.flag("-q,--quiet", quiet, "Show no warnings");
}

Totals run_job(const ReadingOptions& options, const Job& job) {
  for (const std::string& path : options.paths) {
    if (!options.rejects || !is_same_file(path, *options.rejects)) continue;
    throw Failure{ExitStatus::bad_call,
                  fmt::format("--rejects would overwrite the input {}.", path)};
  }
  // A write that cannot be done then fails with a reason, in place of killing the program.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  BatchSource source{options.paths};
  Reporter reporter{options, job};
  const auto deliver = [&](const Digest& digest) {
    reporter.add(digest);
    job.write(digest.output);
  };
  WorkInOrder<BatchReader>{[&] {
                             return BatchReader{options, job, source};
                           },
                           deliver}
      .run(options.threads, 2 * static_cast<std::uint64_t>(options.threads) + 6);
  return reporter.finish();
}

bool is_same_file(const std::string& a, const std::string& b) {
  namespace fs = std::filesystem;
  const fs::path first = a == "-" ? "/dev/stdin" : a;
  std::error_code error;
  if (fs::exists(first, error))
    return fs::is_regular_file(first, error) && fs::equivalent(first, b, error);
  return fs::weakly_canonical(fs::absolute(first, error), error) ==
         fs::weakly_canonical(fs::absolute(b, error), error);
}

}  // namespace luft::app
