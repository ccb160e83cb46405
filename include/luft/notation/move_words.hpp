#pragma once

#include <luft/notation/move_text.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace luft {

/// The legal `move` in English words, for a screen reader: "knight f3 takes pawn e5, check".
[[nodiscard]] std::string to_words(const Position& position, Move move);

/// Reads a move as it is said in English: "knight to f3", "bishop takes knight", "e2 to e4",
/// "castle long", "pawn to e8, queen", or whatever `to_words()` wrote. Words may be left out while
/// only one move fits. If several captures do, and `last_move` is given, "takes" means the piece
/// that has just moved. Fails with `invalid_notation` for any other words, and else as
/// `parse_move()` does.
Result<Move> parse_move_words(const Position& position, std::string_view words,
                              std::optional<Move> last_move = {});

/// A player's answer to "Promote to what?": a queen, rook, bishop or knight, by its English name or
/// letter, its figurine, or its Latin letter in `language`, in any case. Empty for anything else.
[[nodiscard]] std::optional<PieceType> promotion_from_name(std::string_view name,
                                                           Language language = Language::english);

}  // namespace luft
