/// Why a move is bad or good, and what is threatened, in a sentence that a beginner can follow.
#pragma once

#include <luft/coach/tactics.hpp>
#include <luft/engine/analyser.hpp>
#include <luft/notation/mark.hpp>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace luft {
namespace detail {
struct ExplanationMaker;
}

/// A sentence in English, and the moves that bear it out. Later releases may word it differently.
class Explanation {
 public:
  /// "Nf3 leaves the bishop on c4 undefended: Qxc4 wins it."
  [[nodiscard]] const std::string& text() const noexcept { return text_; }

  /// The board that the sentence is about. For a mistake, that is the one after the move if it
  /// allows something, and the one before if it misses something.
  [[nodiscard]] const Position& position() const noexcept { return position_; }
  /// Arrows and circles to draw on that board: red for a danger, and green for a chance.
  [[nodiscard]] const std::vector<BoardMark>& marks() const& noexcept { return marks_; }
  [[nodiscard]] std::vector<BoardMark> marks() && { return marks_; }
  /// The play from that board, as far as is needed to show what the sentence says.
  [[nodiscard]] const std::vector<Move>& line() const& noexcept { return line_; }
  [[nodiscard]] std::vector<Move> line() && { return line_; }

  /// Whether it names material, a mate, a forced draw or a trade into a pawn endgame. If not, it
  /// only says how the game stands.
  [[nodiscard]] bool is_concrete() const noexcept { return is_concrete_; }
  /// The tactic that it names, if any.
  [[nodiscard]] std::optional<Theme> theme() const noexcept { return theme_; }

 private:
  friend struct detail::ExplanationMaker;
  Explanation() = default;

  std::string text_;
  Position position_;
  std::vector<BoardMark> marks_;
  std::vector<Move> line_;
  bool is_concrete_ = false;
  std::optional<Theme> theme_;
};

template <>
struct detail::Expiring<Explanation> : Explanation {
  [[nodiscard]] std::vector<BoardMark> marks() const { return Explanation::marks(); }
  [[nodiscard]] std::vector<Move> line() const { return Explanation::line(); }
};

/// What `move` allows or misses. `best` is an analyser's line for `position`, and `reply` its line
/// for the position after the move, with no moves if the game ends there. Fails if a move is
/// illegal, or `best` has none.
Result<Explanation> explain_mistake(const Position& position, Move move, const Line& best,
                                    const Line& reply);

/// What the first move of an analyser's `line` does: a hint with its reason. Fails if a move is
/// illegal, or there is none.
Result<Explanation> explain_move(const Position& position, const Line& line);
/// The same for the position after `played`, so that a recapture is not called a gain.
Result<Explanation> explain_move(const Position& start, std::span<const Move> played,
                                 const Line& line);

/// What the side that is not to move would win if it were. It searches twice with `options`, and is
/// empty if there is no such threat, or the side to move is in check. Fails as the analyser does.
Result<std::optional<Explanation>> explain_threat(const Position& position, Analyser& analyser,
                                                  const SearchOptions& options);

}  // namespace luft
