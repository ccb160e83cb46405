/// A game of a variant to and from PGN. To read many games, or their comments and variations, see
/// `PgnOptions::variants`.
#pragma once

#include <luft/pgn/reader.hpp>
#include <luft/variant/catalog.hpp>
#include <luft/variant/game.hpp>
#include <string>
#include <string_view>

namespace luft::variants {

/// The game in the standard's export format: the tags of `header`, and then its own variant, start,
/// moves, result and ending, and with a clock the TimeControl tag and a `%clk` after each move.
/// Fails with `limit_exceeded` if `PgnReader` could not read that back, and with
/// `invalid_variant` if a variant of your own has the name of chess or of a built-in one.
Result<std::string> to_pgn(const Game& game, const PgnGame& header = {});

/// A game that was read.
class RecordedGame {
 public:
  /// The mainline, replayed to where it can go on or was decided. See `luft::to_game()`.
  [[nodiscard]] const Game& game() const noexcept { return game_; }
  /// The record's tags, result and warnings, without any moves.
  [[nodiscard]] const PgnGame& header() const noexcept { return header_; }
  /// A sentence that says how the game's clock falls short of the record's, if it does.
  [[nodiscard]] const std::optional<std::string>& clock_problem() const noexcept {
    return clock_problem_;
  }

 private:
  friend Result<RecordedGame> parse_pgn(std::string_view, const Catalog&, Language);
  RecordedGame(Game game, PgnGame header, std::optional<std::string> clock_problem)
      : game_(std::move(game)),
        header_(std::move(header)),
        clock_problem_(std::move(clock_problem)) {}

  Game game_;
  PgnGame header_;
  std::optional<std::string> clock_problem_;
};

/// The first game in `text`, if its Variant tag names one of `catalog`; otherwise it fails with
/// `unsupported_variant`. It also fails with the game's first error and its place, or a null move.
Result<RecordedGame> parse_pgn(std::string_view text, const Catalog& catalog = {},
                               Language language = Language::english);

}  // namespace luft::variants
