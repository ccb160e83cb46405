/// A collection of games in one file, to search and to explore. Link `luft::database`.
///
/// A `Database` and all that is made from it are for one thread at a time. Other threads and
/// programs may open the same file, to read it or to add to it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <luft/collection/filter.hpp>
#include <luft/database/import.hpp>
#include <luft/database/repertoire.hpp>
#include <luft/database/selection.hpp>
#include <memory>

namespace luft {

/// Games of standard chess and Chess960, numbered from 1 in the order in which they were added.
/// Any call that reads fails with `unreadable_input` if the file is damaged. Copies share the file.
///
/// Link the CMake target `luft::database`.
class Database {
 public:
  /// The version of the format that this release writes.
  static constexpr int format_version = 1;

  /// Refuses with `unreadable_input` a file that is missing, is no Luft database, or has a newer
  /// format, and leaves it untouched. An empty file is a database without games.
  static Result<Database> open(const std::filesystem::path& path);
  /// The same, but a missing file is created.
  static Result<Database> open_or_create(const std::filesystem::path& path);
  /// An empty database with no file.
  [[nodiscard]] static Database in_memory();

  /// Adds the games that have no error and are not there yet, as `SeenGames` judges. They are
  /// stored many at a time, each whole or not at all. So after a failure, a stop or a crash, some
  /// of the first are there, and the same call adds the rest. Fails with `unwritable_output`.
  Result<ImportTotals> add(PgnSource source, const ImportOptions& options = {});

  /// How many games it has.
  [[nodiscard]] Result<std::uint64_t> size() const;
  /// A game with all its tags and annotations. Fails with `invalid_argument` if there is none.
  [[nodiscard]] Result<PgnGame> game(std::uint64_t number) const;
  /// The games that pass `filter`, including those that are added later.
  [[nodiscard]] GameSelection select(GameFilter filter = GameFilter{}) const;

 private:
  friend class GameImporter;
  explicit Database(std::shared_ptr<detail::GameStore> store) : store_(std::move(store)) {}

  std::shared_ptr<detail::GameStore> store_;
};

}  // namespace luft
