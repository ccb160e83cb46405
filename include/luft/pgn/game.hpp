#pragma once

#include <luft/pgn/node.hpp>
#include <luft/pgn/report.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luft {

/// A tag pair, such as `[White "Morphy, Paul"]`.
class PgnTag {
 public:
  /// The tag's name.
  [[nodiscard]] const std::string& name() const noexcept { return name_; }
  /// Its value: one line of UTF-8, without quotation marks or escapes.
  [[nodiscard]] const std::string& value() const noexcept { return value_; }

  friend bool operator==(const PgnTag&, const PgnTag&) = default;

 private:
  friend class PgnGame;
  friend class PgnGameBuilder;
  PgnTag(std::string_view name, std::string_view value) : name_(name), value_(value) {}

  std::string name_;
  std::string value_;
};

/// A recorded game: tags, a tree of legal moves with their annotations, and a result. A game that
/// has been moved from may only be assigned to or destroyed.
class PgnGame {
 public:
  /// A game from the standard position, with no tags and no moves.
  PgnGame();
  /// A game from `start`, with the SetUp, FEN and Variant tags that it needs.
  explicit PgnGame(const Position& start);
  PgnGame(const PgnGame& other);
  PgnGame& operator=(const PgnGame& other);
  PgnGame(PgnGame&&) noexcept = default;
  PgnGame& operator=(PgnGame&&) noexcept = default;
  ~PgnGame() = default;

  /// The tags, in the order in which they were read or set.
  [[nodiscard]] const std::vector<PgnTag>& tags() const& noexcept { return tags_; }
  [[nodiscard]] std::vector<PgnTag> tags() && { return tags_; }
  /// The value of a tag; of the last one, where a file repeats it. Valid until a tag changes.
  /// Here and below, a standard tag may be named in any case.
  [[nodiscard]] std::optional<std::string_view> tag(std::string_view name) const noexcept;
  /// Adds or replaces a tag. Line ends and tabs in `value` become spaces. Refuses a name that PGN
  /// does not allow, a Result that is none, and a FEN, SetUp or Variant at odds with the start.
  Result<void> set_tag(std::string_view name, std::string_view value);
  /// Removes a tag, unless the start depends on it.
  void remove_tag(std::string_view name);

  /// The result. The Result tag, if there is one, says the same.
  [[nodiscard]] PgnResult result() const noexcept { return result_; }
  void set_result(PgnResult result);

  /// The node before the first move. Its position is the start.
  [[nodiscard]] const PgnNode& root() const noexcept { return *root_; }
  [[nodiscard]] PgnNode& root() noexcept { return *root_; }
  /// The moves of the mainline, in order, without the root.
  [[nodiscard]] std::vector<const PgnNode*> mainline() const&;
  void mainline() && = delete;  // the nodes would be gone before you could use them
  /// The same as plain moves. Fails with `invalid_argument` if one of them is a null move.
  Result<std::vector<Move>> mainline_moves() const;
  /// The end of the mainline: the root, if there are no moves.
  [[nodiscard]] const PgnNode& last() const noexcept;
  [[nodiscard]] PgnNode& last() noexcept;

  /// What the reader could not read. Each line of play stops before its first bad move.
  [[nodiscard]] const std::vector<PgnProblem>& errors() const& noexcept { return errors_; }
  [[nodiscard]] std::vector<PgnProblem> errors() && { return errors_; }
  /// What the reader repaired.
  [[nodiscard]] const std::vector<PgnProblem>& warnings() const& noexcept { return warnings_; }
  [[nodiscard]] std::vector<PgnProblem> warnings() && { return warnings_; }

  /// Whether the two have the same tags (in any order), result, start, moves and annotations.
  friend bool operator==(const PgnGame& a, const PgnGame& b);

 private:
  friend class PgnGameBuilder;

  void put_tag(std::string_view name, std::string_view value);
  void describe_start();

  std::vector<PgnTag> tags_;
  std::unique_ptr<PgnNode> root_;
  PgnResult result_ = PgnResult::unfinished;
  std::vector<PgnProblem> errors_;
  std::vector<PgnProblem> warnings_;
};

/// The game in the standard's export format, in UTF-8, with the blank line that ends it.
[[nodiscard]] std::string to_pgn(const PgnGame& game);

/// `to_pgn(game)`, or a `limit_exceeded` error that names the limit if that text is past one of
/// `PgnReader`'s. Use it for whatever has to be read again. Luft reads moves in either `notation`,
/// but only SAN is standard.
Result<std::string> to_pgn_checked(const PgnGame& game, MoveNotation notation = MoveNotation::san);

/// Writes `to_pgn(game)`.
std::ostream& operator<<(std::ostream& out, const PgnGame& game);

}  // namespace luft

template <>
struct luft::detail::Expiring<luft::PgnGame> : PgnGame {
  [[nodiscard]] std::vector<PgnTag> tags() const { return PgnGame::tags(); }
  [[nodiscard]] std::vector<PgnProblem> errors() const { return PgnGame::errors(); }
  [[nodiscard]] std::vector<PgnProblem> warnings() const { return PgnGame::warnings(); }

  // The nodes, with the game that keeps them alive.
  struct Mainline : std::vector<const PgnNode*> {
    std::shared_ptr<const PgnGame> game;
  };
  [[nodiscard]] Mainline mainline() {
    auto game = std::make_shared<const PgnGame>(std::move(static_cast<PgnGame&>(*this)));
    return {game->mainline(), game};
  }
};
