#pragma once

#include <filesystem>
#include <luft/files/text_file.hpp>
#include <luft/pgn/reader.hpp>
#include <optional>
#include <string>

namespace luft {

class PgnSource;

/// A `PgnReader` over every text of a file. A file that cannot be read to its end comes with one
/// last game that has an `unreadable_input` error, and `error()` then has the cause.
///
/// Link the CMake target `luft::files`.
class PgnFile {
 public:
  /// Reads the texts of `file` that have not been started.
  explicit PgnFile(TextFile file, const PgnOptions& options = {});

  /// The next game, or nothing at the end: `while (auto game = file.next())`.
  [[nodiscard]] std::optional<PgnGame> next();
  /// Shows the next game to `visitor`. False at the end.
  bool visit_next(PgnVisitor& visitor);

  /// The text that the last game is from, within which lines and games are counted.
  [[nodiscard]] const std::string& name() const noexcept { return file_.name(); }
  /// Why reading stopped short, if it has.
  [[nodiscard]] const std::optional<Error>& error() const noexcept { return error_; }

 private:
  bool start_text();
  void note_damage();

  TextFile file_;
  PgnOptions options_;
  std::optional<PgnReader> reader_;
  std::optional<Error> error_;
};

/// The games of a file that is plain, compressed or an archive. Refuses as `TextFile::open` does.
Result<PgnFile> open_pgn(const std::filesystem::path& path, const FileOptions& file_options = {},
                         const PgnOptions& pgn_options = {});

/// The texts of `file` that have not been started, for the readers in
/// <luft/collection/parallel_reader.hpp>. Damage gives one last game, whose error has the cause.
[[nodiscard]] PgnSource pgn_source(TextFile file);

}  // namespace luft
