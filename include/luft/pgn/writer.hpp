#pragma once

#include <luft/pgn/visitor.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace luft {

/// What a `PgnWriter` keeps of a game's annotations.
struct PgnWriterOptions {
  /// Whether comments are written.
  bool comments = true;
  /// Variations that are left out are still checked, so a bad move in one refuses its game.
  bool variations = true;
  /// Whether glyphs such as `$1` are written.
  bool nags = true;
  /// Luft reads moves in either notation, but only SAN is standard.
  MoveNotation notation = MoveNotation::san;
};

/// A visitor that rewrites games in the export format. It gives the bytes that `to_pgn_checked`
/// would, and is much faster, since it builds no `PgnGame`. It takes games in a variant too.
///
/// You may derive from it. An override may drop or change a tag, a comment or a glyph, or skip a
/// variation or the moves. It must pass on every other call as it came.
class PgnWriter : public PgnVisitor {
 public:
  /// A writer with no text yet.
  explicit PgnWriter(const PgnWriterOptions& options = {});
  /// A writer that has been moved from may only be assigned to or destroyed.
  PgnWriter(PgnWriter&& other) noexcept;
  PgnWriter& operator=(PgnWriter&& other) noexcept;
  ~PgnWriter() override;

  /// The games written so far. `end_game` appends each one whole, unless it is refused or its moves
  /// were skipped. Nothing else touches the string, so you may clear it, swap it or move from it.
  [[nodiscard]] const std::string& text() const noexcept { return text_; }
  [[nodiscard]] std::string& text() noexcept { return text_; }
  /// Why the last game was refused: its first error, or `limit_exceeded` if it would be past one of
  /// `PgnReader`'s limits as it is written. Empty if it was written or skipped.
  [[nodiscard]] const std::optional<Error>& error() const noexcept { return refusal_; }

  void begin_game() override;
  void tag(std::string_view name, std::string_view value) override;
  void begin_moves(const Position& start) override;
  void move(const Position& before, Move move) override;
  void null_move(const Position& before) override;
  bool begin_variant_moves(const variants::Position& start) override;
  void variant_move(const variants::Position& before, std::optional<variants::Move> move) override;
  void comment(std::string_view text) override;
  void nag(PgnNag nag) override;
  bool begin_variation() override;
  void end_variation() override;
  void end_game(const PgnReport& report) override;

 private:
  struct State;

  std::unique_ptr<State> state_;
  std::string text_;
  std::optional<Error> refusal_;
};

}  // namespace luft
