#pragma once

#include <cstdint>
#include <luft/collection/material_pattern.hpp>
#include <luft/collection/tag_values.hpp>
#include <luft/core/position.hpp>
#include <luft/model/outcome.hpp>
#include <luft/notation/move_text.hpp>
#include <luft/openings/opening_table.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luft {

/// The endings that `GameCriteria` can ask for: those that the moves alone show, such as checkmate
/// and threefold repetition.
[[nodiscard]] std::span<const Ending> board_endings() noexcept;

/// A position to look for. The counters are never compared.
class PositionPattern {
 public:
  /// Matches the positions that repeat this one.
  PositionPattern(const Position& position) noexcept : position_(position) {}
  /// Reads a FEN, or the moves that lead to the position: "1. e4 c5 2. Nf3". Of a FEN, only the
  /// fields that it has are compared, so it may give the pieces alone.
  static Result<PositionPattern> parse(std::string_view text,
                                       Language language = Language::english);

  /// Whether `position` is one of those meant.
  [[nodiscard]] bool matches(const Position& position) const noexcept;
  /// One of them. All have their pieces on the same squares.
  [[nodiscard]] const Position& position() const noexcept { return position_; }

 private:
  static Result<PositionPattern> from_fen(std::string_view fen);

  Position position_;
  int fields_ = 4;
};

/// A test of one tag. Its name may be in any case, and the values are folded as names are.
struct TagTest {
  enum class Kind : std::uint8_t { equals, contains };

  std::string name;
  std::string value;
  Kind kind = Kind::equals;
};

/// What a game must be like. It has to meet every member that is set, and any one item of a list.
struct GameCriteria {
  /// Names as `NameMatcher` takes them: of either player, of one side, of the winner or the loser.
  std::vector<std::string> players = {};
  std::vector<std::string> whites = {};
  std::vector<std::string> blacks = {};
  std::vector<std::string> winners = {};
  std::vector<std::string> losers = {};
  std::vector<PgnResult> results = {};
  /// Both players have a rating in this range.
  std::optional<int> min_rating = {};
  std::optional<int> max_rating = {};
  /// The Date, or else the UTCDate or the EventDate, is in this range as far as it is known.
  std::optional<PartialDate> since = {};
  std::optional<PartialDate> until = {};
  /// Tests of one tag are alternatives, and those of different tags must all pass.
  std::vector<TagTest> tags = {};
  /// The length of the mainline.
  std::optional<int> min_plies = {};
  std::optional<int> max_plies = {};
  /// How the mainline ends: some of `board_endings()`. Any other ending matches no game. A position
  /// may fit several, but a stalemate or too little material does not count as `dead_position`.
  std::vector<Ending> endings = {};
  /// What the mainline reaches.
  std::vector<PositionPattern> positions = {};
  /// Material that the mainline ends with, or has for two plies running. So what is on the board
  /// for one ply, in the middle of an exchange, does not count.
  std::vector<MaterialPattern> materials = {};
  /// The ECO code of the game's opening is in one of these ranges.
  std::vector<EcoRange> ecos = {};
  /// The name of the game's opening contains one of these texts.
  std::vector<std::string> openings = {};
  /// Names the openings, for `ecos` and `openings`. Without a table, no game has an opening.
  std::shared_ptr<const OpeningTable> opening_table = {};
};

}  // namespace luft
