#pragma once

#include <luft/core/position.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace luft {

/// Whose piece letters to use, for king, queen, rook, bishop and knight.
enum class Language : std::uint8_t {
  english,     ///< K Q R B N
  german,      ///< K D T L S
  french,      ///< R D T F C
  spanish,     ///< R D T A C
  italian,     ///< R D T A C
  dutch,       ///< K D T L P
  figurine,    ///< ♔ ♕ ♖ ♗ ♘; for reading, the same as English
  polish,      ///< K H W G S
  hungarian,   ///< K V B F H
  czech,       ///< K D V S J
  portuguese,  ///< R D T B C
  swedish,     ///< K D T L S
  russian,     ///< Кр Ф Л С К; the Latin Kp, C and K are read for them too
};

/// The enumerator's name: "german".
[[nodiscard]] std::string_view to_string(Language language) noexcept;

/// The language that `to_string()` calls so, if any.
[[nodiscard]] std::optional<Language> language_from_name(std::string_view name) noexcept;

/// Every language that has letters of its own, English first. That leaves out `figurine`.
[[nodiscard]] std::span<const Language> lettered_languages() noexcept;

/// How to write a move: "Nf3" or "g1f3".
enum class MoveNotation : std::uint8_t { san, uci };

/// How to read a move.
struct MoveTextOptions {
  /// The piece letters. Figurines are read in any language.
  Language language = Language::english;
  /// Take a capital letter for a piece, never for a file, as PGN does. `E2-E4` is then refused.
  bool strict_case = false;
};

/// Reads a move in SAN, long algebraic or UCI form, as people type it. It takes `Nf3`, `nf3`,
/// `Ng1-f3`, `g1f3`, `G1 F3`, `♘f3`, `0-0`, `e8Q`, `exd6 e.p.`, or `7163` as in ICCF. Returns the
/// one legal move that fits, or says why there is none or more than one.
Result<Move> parse_move(const Position& position, std::string_view text,
                        const MoveTextOptions& options = {});

/// The legal `move` in standard algebraic notation: "Nf3", "exd8=Q+", "O-O". SAN has no form for an
/// illegal move, so here, in `to_movetext()` and in `to_lan()`, that comes out as "<illegal e2e5>",
/// which nothing reads.
[[nodiscard]] std::string to_san(const Position& position, Move move,
                                 Language language = Language::english);

/// The same, or the reason why `move` is illegal.
Result<std::string> to_san_checked(const Position& position, Move move,
                                   Language language = Language::english);

/// Moves that are legal one after another, in SAN with their numbers: "12... Nf6 13. Bg5".
[[nodiscard]] std::string to_movetext(const Position& start, std::span<const Move> moves,
                                      Language language = Language::english);

/// The legal `move` in long algebraic notation: "Ng1-f3", "e7xd8=Q+", "O-O".
[[nodiscard]] std::string to_lan(const Position& position, Move move,
                                 Language language = Language::english);

/// The legal `move` in UCI form: "g1f3", "e7d8q". Castling is "e1g1" in standard chess, and the
/// king onto its rook in Chess960.
[[nodiscard]] std::string to_uci(const Position& position, Move move);

}  // namespace luft
