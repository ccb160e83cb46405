/// FEN, moves and diagrams for any variant, with the names and options of standard chess.
#pragma once

#include <iosfwd>
#include <luft/notation/diagram.hpp>
#include <luft/notation/fen.hpp>
#include <luft/notation/move_text.hpp>
#include <luft/variant/position.hpp>
#include <span>
#include <string>
#include <string_view>

namespace luft::variants {

using luft::CastlingNotation;
using luft::DiagramStyle;
using luft::FenOptions;
using luft::Language;
using luft::MoveTextOptions;
using luft::Warnings;

/// Reads a FEN of at most 1,000 bytes. Fields may be missing from the end. Pockets follow the
/// board, as `[Qn]` or as `/Qn`, and `~` marks a promoted piece. Checks are given as those that are
/// left, `3+2`, or as those that were given, `+0+1`. Fails with `invalid_fen` if it cannot be read,
/// and with `invalid_position` if it cannot be played.
Result<Position> parse_fen(const Variant& variant, std::string_view fen,
                           const FenOptions& options = {});

/// All six fields, with pockets in brackets and the checks that are left before the counters. X-FEN
/// does not say that a position is Chess960: read it back with `chess960` on, or write `shredder`.
[[nodiscard]] std::string to_fen(const Position& position,
                                 CastlingNotation notation = CastlingNotation::x_fen);

/// Reads a move in SAN, long algebraic or UCI form, as people type it: `Af3`, `af3`, `Ad1-f3`,
/// `a9a10q`, `N@f3`, `0-0`. Returns the one legal move that fits, or says why there is none or more
/// than one. In another language, the six pieces of chess have that language's letters.
Result<Move> parse_move(const Position& position, std::string_view text,
                        const MoveTextOptions& options = {});

/// The legal `move` in standard algebraic notation: "Af3", "exd8=C+", "N@f3", and "@e4" for a
/// pawn's drop. "#" marks any move that wins. An illegal move comes out as "<illegal e2e5>".
[[nodiscard]] std::string to_san(const Position& position, Move move);

/// The legal `move` in UCI form: "g1f3", "e7d8q", "P@e4". Castling is the king's move. In Chess960,
/// or where that would be less than two squares, it is the king onto its rook.
[[nodiscard]] std::string to_uci(const Position& position, Move move);

/// Moves that are legal one after another, in SAN with their numbers: "12... Nf6 13. B@g5".
[[nodiscard]] std::string to_movetext(const Position& start, std::span<const Move> moves);

/// How to draw a text diagram: see `luft::DiagramOptions`.
struct DiagramOptions {
  DiagramStyle style = DiagramStyle::ascii;
  Color orientation = Color::white;
  bool coordinates = true;
  SquareSet highlights = {};
  int square_size = 1;
};

/// The board as lines of equal width, each ending in a newline. The pockets are not drawn.
[[nodiscard]] std::string to_diagram(const Board& board, const DiagramOptions& options = {});

/// Writes the ASCII diagram.
std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, const Position& position);

}  // namespace luft::variants
