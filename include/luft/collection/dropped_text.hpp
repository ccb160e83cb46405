/// The reader passes over some text, which writing the games again would therefore drop. Ask here
/// before you replace a file. Each call gives the first such text, up to the end of its line.
#pragma once

#include <luft/pgn/report.hpp>
#include <optional>
#include <string_view>

namespace luft {

/// The first line of `text` that is not blank, if any. `text` lies between games, so all of it
/// would be lost if the games were written again.
[[nodiscard]] std::optional<std::string_view> dropped_between_games(std::string_view text);

/// The first piece of a game's text that would be lost if the game were written again, if any. The
/// game must have no errors. Such text is a title or a footer beside a comment, an escape line, a
/// stray number, a result that ends a variation or is overruled, a FEN or Result tag that another
/// replaces, operations after a FEN, a tag's name that is not ASCII, or a `result_tag` that is no
/// result. That is the Result tag as it was written, or empty. The report itself tells of two more
/// losses: text that is not UTF-8, and a part of a FEN, which has an `invalid_fen` warning.
[[nodiscard]] std::optional<std::string_view> dropped_in_game(const PgnReport& game,
                                                              std::string_view result_tag);

}  // namespace luft
