#include "cli/pgn/pipeline.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <csignal>
#include <filesystem>
#include <map>
#include <mutex>
#include <thread>

#include "cli/pgn/batch_source.hpp"
#include "cli/pgn/digest.hpp"

namespace luft::app {
namespace {

// Each thread takes a batch, reads it, and leaves the digest. Whoever finds the next one in order
// there hands it on, so no thread waits for a slower one until too many digests pile up.
class Pipeline {
 public:
  Pipeline(const ReadingOptions& options, const Job& job)
      : options_(options), job_(job), source_(options.paths), reporter_(options) {}

  Totals run() {
    work(options_.threads - 1);
    helpers_.clear();
    if (failure_) std::rethrow_exception(failure_);
    return reporter_.finish();
  }

 private:
  // A small input starts no thread.
  void work(int helpers) {
    try {
      detail::PgnParser parser{options_.language.language()};
      detail::PgnBatch batch;
      for (Digest digest; take(batch, digest); digest = {}) {
        if (!digest.failure) {
          const bool is_small = digest.sequence == 0 && batch.is_last;
          for (; helpers > 0 && !is_small; --helpers) start_helper();
          digest.read(batch, parser, job_, options_);
        }
        leave(std::move(digest));
      }
    } catch (...) {
      const std::scoped_lock lock{output_mutex_};
      if (!failure_) failure_ = std::current_exception();
      has_room_.notify_all();
    }
  }

  void start_helper() {
    try {
      helpers_.emplace_back([this] { work(0); });
    } catch (const std::system_error&) {
      // The threads that there are do the work.
    }
  }

  bool take(detail::PgnBatch& batch, Digest& digest) {
    const std::scoped_lock input_lock{input_mutex_};
    {
      std::unique_lock lock{output_mutex_};
      const auto most_ahead = static_cast<std::uint64_t>(options_.threads) * 2 + 6;
      has_room_.wait(lock, [&] { return failure_ || taken_ - written_ < most_ahead; });
      if (failure_ || input_ended_) return false;
    }
    try {
      input_ended_ = !source_.next(batch);
      if (input_ended_) return false;
    } catch (...) {
      // The games before the damage come first.
      digest.failure = std::current_exception();
      input_ended_ = true;
    }
    digest.sequence = taken_++;
    digest.text_name = source_.text_name();
    return true;
  }

  void leave(Digest digest) {
    std::unique_lock lock{output_mutex_};
    waiting_.emplace(digest.sequence, std::move(digest));
    // While one thread writes a digest, the next in order is not there for another to find.
    for (auto next = waiting_.extract(written_); next && !failure_;
         next = waiting_.extract(written_)) {
      lock.unlock();
      if (next.mapped().failure) std::rethrow_exception(next.mapped().failure);
      reporter_.add(next.mapped());
      job_.write(next.mapped().output);
      lock.lock();
      ++written_;
      has_room_.notify_all();
    }
  }

  const ReadingOptions& options_;
  const Job& job_;

  std::mutex input_mutex_;
  BatchSource source_;
  std::uint64_t taken_ = 0;
  bool input_ended_ = false;

  std::mutex output_mutex_;
  std::condition_variable has_room_;
  std::map<std::uint64_t, Digest> waiting_;
  std::uint64_t written_ = 0;
  std::exception_ptr failure_;

  Reporter reporter_;
  std::vector<std::jthread> helpers_;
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
  return Pipeline{options, job}.run();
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
