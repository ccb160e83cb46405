#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <luft/core/result.hpp>
#include <memory>
#include <string>
#include <vector>

namespace luft {

/// How to get text out of a file.
struct FileOptions {
  /// Any name that iconv knows; the text then comes as UTF-8. If empty, it comes as it is stored.
  std::string encoding = {};
  /// In lower case. Of an archive, the members with one of these extensions, with ".txt" or with
  /// none are read, also where they are compressed or in a further archive.
  std::vector<std::string> extensions = {".pgn"};
  /// If not null, gets a sentence for each member that is passed over.
  Warnings* warnings = nullptr;
};

/// The texts in a file: one if it is plain or compressed (zstd, gzip, bzip2, xz), and any number if
/// it is an archive (zip, tar). The content decides, not the name. Memory does not grow with the
/// file, and damage is an error, never an early end.
///
/// Link the CMake target `luft::files`.
class TextFile {
 public:
  /// Fills the buffer as far as it likes, and says how far: zero at the end, however often.
  using Read = std::function<Result<std::size_t>(char* buffer, std::size_t size)>;

  /// Refuses a file that cannot be opened, and an unknown encoding.
  static Result<TextFile> open(const std::filesystem::path& path, const FileOptions& options = {});
  /// The same for standard input, under the name "<stdin>".
  static Result<TextFile> open_standard_input(const FileOptions& options = {});
  /// The same for a file that is in memory. `name` is for messages.
  static Result<TextFile> from_bytes(std::string bytes, std::string_view name,
                                     const FileOptions& options = {});
  /// The same for a file that comes piece by piece, such as over a network. An error of `read` is
  /// the cause of the text's failure.
  static Result<TextFile> from_reader(Read read, std::string_view name,
                                      const FileOptions& options = {});
  /// A file that has been moved from may only be assigned to or destroyed.
  TextFile(TextFile&& other) noexcept;
  TextFile& operator=(TextFile&& other) noexcept;
  ~TextFile();

  /// Moves to the first text, and then to each further one. False at the end. Once it has failed,
  /// or `text()` has gone bad, it fails with the cause: `invalid_argument` for an archive with no
  /// member to read, `limit_exceeded` for zstd's long mode, and otherwise `unreadable_input`.
  Result<bool> next_text();
  /// The present text. The stream goes `bad()` where the rest cannot be read.
  [[nodiscard]] std::istream& text() noexcept;
  /// Its name, for messages: "games.pgn", or "games.zip(1972.pgn)".
  [[nodiscard]] const std::string& name() const noexcept;
  /// Whether it came out of a compressed file or an archive.
  [[nodiscard]] bool is_packed() const noexcept;
  /// How much of the file, as it is stored, has been read.
  [[nodiscard]] std::uint64_t bytes_read() const noexcept;

 private:
  struct State;
  explicit TextFile(std::unique_ptr<State> state) noexcept;

  std::unique_ptr<State> state_;
};

}  // namespace luft
