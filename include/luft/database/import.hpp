/// Adding games to a database. `Database::add()` does all of it in one call. `GameBatch` and
/// `GameImporter` are its two halves, for a program that runs its own `ParallelChunkReader`.
#pragma once

#include <cstdint>
#include <functional>
#include <luft/collection/parallel_reader.hpp>
#include <luft/core/stop_token.hpp>
#include <memory>

namespace luft {

class Database;

/// What has become of the games of an import.
class ImportTotals {
 public:
  /// All that have been read. While the import runs, some of them wait to be stored.
  [[nodiscard]] std::uint64_t read() const noexcept { return read_; }
  /// Those that are now in the database.
  [[nodiscard]] std::uint64_t added() const noexcept { return added_; }
  /// Those that were left out: since they were there already, for an error, or for their variant.
  [[nodiscard]] std::uint64_t duplicates() const noexcept { return duplicates_; }
  [[nodiscard]] std::uint64_t with_errors() const noexcept { return with_errors_; }
  [[nodiscard]] std::uint64_t of_other_variants() const noexcept { return of_other_variants_; }

 private:
  friend class GameImporter;

  std::uint64_t read_ = 0;
  std::uint64_t added_ = 0;
  std::uint64_t duplicates_ = 0;
  std::uint64_t with_errors_ = 0;
  std::uint64_t of_other_variants_ = 0;
};

/// How `Database::add()` reads, and whom it tells.
struct ImportOptions {
  ParallelOptions reading = {};
  /// Called after each chunk, on the thread that called `add()`. The reports of the chunk's games
  /// say why any of them is left out.
  std::function<void(const PgnChunk&, const ImportTotals&)> on_progress = {};
  /// Ends the import early. The games that `on_progress` has been told of are stored.
  StopToken stop = {};
};

/// Games that are ready to be stored. Making them is most of the work, and needs no database. You
/// need this and `GameImporter` only to read the games in a loop of your own: `Database::add()` is
/// simpler.
class GameBatch {
 public:
  GameBatch();
  /// A batch that has been moved from may only be assigned to or destroyed.
  GameBatch(GameBatch&& other) noexcept;
  GameBatch& operator=(GameBatch&& other) noexcept;
  ~GameBatch();

  /// Reads the next game of `chunk`. False at its end. A game that cannot be stored is left out,
  /// and has an error in its report: `unsupported_variant` unless it is standard chess or Chess960.
  bool read_next(PgnChunk& chunk);

 private:
  friend class GameImporter;
  struct State;

  std::unique_ptr<State> state_;
};

/// Stores batches in the order in which it gets them. After a failure it only fails again.
class GameImporter {
 public:
  /// To tell duplicates, it keeps the `SeenGames` of the whole database in memory.
  explicit GameImporter(const Database& database);
  GameImporter(const GameImporter&) = delete;
  GameImporter& operator=(const GameImporter&) = delete;
  /// Games that are still waiting are not stored.
  ~GameImporter();

  /// Queues the games. Once there are enough, another thread writes them, and if that fails, a
  /// later call reports it.
  Result<void> add(GameBatch batch);
  /// Stores those that are waiting, and returns when all are stored.
  Result<void> flush();
  /// The counts so far.
  [[nodiscard]] const ImportTotals& totals() const noexcept { return totals_; }

 private:
  struct State;

  Result<void> start_write();
  Result<void> finish_write();

  std::unique_ptr<State> state_;
  ImportTotals totals_;
};

}  // namespace luft
