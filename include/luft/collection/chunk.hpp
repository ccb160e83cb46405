#pragma once

#include <cstdint>
#include <functional>
#include <luft/collection/source.hpp>
#include <luft/pgn/reader.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luft {

class PgnChunk;

/// A game that has been read, and its place in its text. It is valid as long as its chunk, and is
/// for one thread at a time.
class PgnEntry {
 public:
  /// What the reader found. Its `number()` counts within the text, and is 0 on the worker thread,
  /// where the games before it may be unread yet.
  [[nodiscard]] const PgnReport& report() const noexcept { return report_; }
  /// The name of the text.
  [[nodiscard]] const std::string& text_name() const noexcept;
  /// The line on which the game starts, counted from 1.
  [[nodiscard]] std::uint64_t line() const noexcept;
  /// How many bytes of the text come before it. UTF-16 is counted as the UTF-8 that it becomes.
  [[nodiscard]] std::uint64_t offset() const noexcept;
  /// Its bytes, which are `report().text()`. Of a game past the limit on size, only its start.
  [[nodiscard]] std::size_t length() const noexcept { return report_.text().size(); }

 private:
  friend class PgnChunk;
  PgnEntry(const PgnChunk& chunk, PgnReport report) : chunk_(&chunk), report_(std::move(report)) {}

  const PgnChunk* chunk_;
  PgnReport report_;
};

/// A stretch of whole games, usually 128 KiB, that one thread reads as it would with a `PgnReader`.
/// Where the cuts fall does not depend on the threads, but may change between releases. Every text
/// has at least one chunk, which may have no games.
class PgnChunk {
 public:
  PgnChunk(const PgnChunk&) = delete;
  PgnChunk& operator=(const PgnChunk&) = delete;
  ~PgnChunk();

  /// The next game, or nothing at the end of the chunk.
  [[nodiscard]] std::optional<PgnGame> next();
  /// Shows the next game to `visitor`. False at the end of the chunk. The report's `number()`
  /// means nothing there: see `PgnEntry::report()`.
  bool visit_next(PgnVisitor& visitor);
  /// Only checks the next game, which is fastest. False at the end of the chunk.
  bool check_next();
  /// A standard tag of the game that has just been read.
  [[nodiscard]] std::optional<std::string> tag(std::string_view name);
  /// Gives that game an error of your own, placed at its first line.
  void add_error(Error error);

  /// The games that have been read, in order.
  [[nodiscard]] const std::vector<PgnEntry>& entries() const noexcept;
  /// All of its bytes, with what stands between the games. UTF-16 has become UTF-8.
  [[nodiscard]] std::string_view text() const noexcept;
  /// The name of the text that it is from.
  [[nodiscard]] const std::string& text_name() const noexcept;
  /// Whether it is the first of that text, or the last.
  [[nodiscard]] bool starts_text() const noexcept;
  [[nodiscard]] bool ends_text() const noexcept;
  /// Whether it is a part of one game that is past the limit of 8 MiB. The first part has the game,
  /// with its error, and the others have only text.
  [[nodiscard]] bool is_part_of_oversized_game() const noexcept;

 private:
  friend class PgnEntry;
  friend class detail::ChunkSupply;
  struct State;

  PgnChunk();
  bool read_game(PgnVisitor* visitor);
  void number_games(std::uint64_t& games_in_text) noexcept;

  std::unique_ptr<State> state_;
};

namespace detail {

// Cuts a source into chunks, lends them parsers, and takes them back in order.
class ChunkSupply {
 public:
  ChunkSupply(PgnSource source, const PgnOptions& options);
  ~ChunkSupply();

  // Null at the end. The chunk that was delivered last ends here.
  PgnChunk* cut_next();
  // Lets `work` read the chunk, and checks the games that it leaves. Any thread may call it.
  void read(PgnChunk& chunk, const std::function<void()>& work);
  const PgnChunk& deliver_oldest();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace detail

}  // namespace luft
