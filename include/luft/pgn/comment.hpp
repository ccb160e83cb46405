#pragma once

#include <chrono>
#include <cstdint>
#include <luft/core/result.hpp>
#include <luft/core/square.hpp>
#include <luft/notation/mark.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luft {

/// An engine's verdict, from White's side, as `[%eval 0.17]` and `[%eval #-3,24]` give it.
class PgnEvaluation {
 public:
  /// An advantage in hundredths of a pawn.
  [[nodiscard]] static PgnEvaluation from_centipawns(int centipawns,
                                                     std::optional<int> depth = {}) noexcept {
    return {centipawns, false, depth};
  }
  /// A mate in so many moves; negative if Black gives it.
  [[nodiscard]] static PgnEvaluation from_mate(int moves, std::optional<int> depth = {}) noexcept {
    return {moves, true, depth};
  }

  /// The advantage, unless it is a mate.
  [[nodiscard]] std::optional<int> centipawns() const noexcept {
    return is_mate_ ? std::nullopt : std::optional{value_};
  }
  /// The moves to mate, if it is one.
  [[nodiscard]] std::optional<int> mate() const noexcept {
    return is_mate_ ? std::optional{value_} : std::nullopt;
  }
  /// How many plies deep the engine looked, if that is known.
  [[nodiscard]] std::optional<int> depth() const noexcept { return depth_; }

  friend bool operator==(const PgnEvaluation&, const PgnEvaluation&) = default;

 private:
  PgnEvaluation(int value, bool is_mate, std::optional<int> depth) noexcept
      : value_(value), is_mate_(is_mate), depth_(depth) {}

  int value_;
  bool is_mate_;
  std::optional<int> depth_;
};

/// A circle (`[%csl Ge4]`) or an arrow (`[%cal Re2e4]`), and its colour. This is another name for
/// `BoardMark`.
using PgnMark = BoardMark;
/// Another name for `MarkColor`.
using PgnMarkColor = MarkColor;

/// A command in a comment, such as `[%clk 0:03:00]`.
class PgnCommand {
 public:
  /// Its name, without the "%": "clk".
  [[nodiscard]] const std::string& name() const noexcept { return name_; }
  /// All that follows the name, which may be nothing: "0:03:00".
  [[nodiscard]] const std::string& value() const noexcept { return value_; }

  friend bool operator==(const PgnCommand&, const PgnCommand&) = default;

 private:
  friend class PgnComment;
  PgnCommand(std::string_view name, std::string_view value) : name_(name), value_(value) {}

  std::string name_;
  std::string value_;
};

/// The text of a comment, with access to the commands in it. A command that is missing or
/// cannot be read gives no value, and stays in the text. Setting one to nothing removes it.
class PgnComment {
 public:
  /// No comment.
  PgnComment() = default;
  /// Each run of white space becomes one space, and "}", which would end the comment, its
  /// full-width form "｝". Text that is not UTF-8 is read as Windows-1252.
  explicit PgnComment(std::string_view text) { append(text); }

  /// Everything between the braces, commands included.
  [[nodiscard]] const std::string& text() const noexcept { return text_; }
  /// The text without any `[%...]` command.
  [[nodiscard]] std::string prose() const;
  /// Whether there is no text.
  [[nodiscard]] bool empty() const noexcept { return text_.empty(); }
  /// Adds more text, after a space.
  void append(std::string_view text);

  /// Every `[%...]` command, in order.
  [[nodiscard]] std::vector<PgnCommand> commands() const;
  /// The value of the first command with this name, which is given without its "%".
  [[nodiscard]] std::optional<std::string> command(std::string_view name) const;
  /// Puts one command in place of all that have its name, or else at the end; with no value,
  /// removes them. Refuses a name that is not one word in ASCII, and a bracket or a brace in either
  /// part.
  Result<void> set_command(std::string_view name, std::optional<std::string_view> value);

  /// `%clk`: what the player's clock shows after the move. A negative time is set as zero.
  [[nodiscard]] std::optional<std::chrono::milliseconds> clock() const;
  void set_clock(std::optional<std::chrono::milliseconds> time);
  /// `%emt`: how long the move took. A negative time is set as zero.
  [[nodiscard]] std::optional<std::chrono::milliseconds> elapsed() const;
  void set_elapsed(std::optional<std::chrono::milliseconds> time);
  /// `%eval`, in pawns or as a mate (`#-3`, `-M3`). A whole number with a depth is in centipawns,
  /// as ChessBase writes it: `35,18`.
  [[nodiscard]] std::optional<PgnEvaluation> evaluation() const;
  void set_evaluation(std::optional<PgnEvaluation> evaluation);
  /// `%csl` and then `%cal`.
  [[nodiscard]] std::vector<BoardMark> marks() const;
  void set_marks(const std::vector<BoardMark>& marks);

  friend bool operator==(const PgnComment&, const PgnComment&) = default;

 private:
  std::string text_;
};

}  // namespace luft
