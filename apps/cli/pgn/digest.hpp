#pragma once

#include <optional>

#include "cli/pgn/pipeline.hpp"
#include "common/atomic_file.hpp"

namespace luft::app {

// All that is kept of a batch once it has been read.
struct Digest {
  struct Note {
    std::uint64_t game;  // counted within the batch, since those before it may be unread yet
    std::string players;
    std::vector<PgnProblem> errors;
    std::vector<PgnProblem> warnings;
  };

  void read(const detail::PgnBatch& batch, detail::PgnParser& parser, const Job& job,
            const ReadingOptions& options);

  std::string text_name;
  bool starts_text = false;
  bool ends_text = false;
  Totals totals;
  std::vector<Note> notes;
  std::vector<WrongResult> wrong_results;  // with games counted as in `notes`
  std::string rejects;
  BatchOutput output;
};

// Takes the digests in order: numbers the games, shows their problems, and keeps the rejects.
class Reporter {
 public:
  Reporter(const ReadingOptions& options, const Job& job);

  void add(const Digest& digest);
  Totals finish();

 private:
  const Job& job_;
  bool quiet_;
  std::optional<AtomicFile> rejects_;
  Totals totals_;
  std::uint64_t games_in_text_ = 0;
};

}  // namespace luft::app
