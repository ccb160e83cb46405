#pragma once

#include <functional>
#include <luft/variant/move.hpp>
#include <luft/variant/outcome.hpp>
#include <luft/variant/piece.hpp>
#include <optional>
#include <string>
#include <vector>

namespace luft::variants {

class Position;

/// How a variant castles. The king goes along the rank where it starts to a file, and the rook to
/// the square next to it on the inner side.
struct Castling {
  /// The kind that the king castles with.
  char rook = 'R';
  /// Where the king lands, counted from 0. By default, on the last file but one and on the c-file.
  std::optional<int> kingside_file = {};
  std::optional<int> queenside_file = {};
};

/// What having no legal move, while not in check, is for the side to move.
enum class Stalemate : std::uint8_t { draw, win, loss };

/// A rule that picks out some moves.
struct MoveRule {
  /// What a player who breaks it is told: "A capture is compulsory."
  std::string reason = {};
  /// Whether it is about this move, which is legal in every other way.
  std::function<bool(const Position& position, Move move)> applies = {};
};

/// Pawn, knight, bishop, rook, queen and king.
[[nodiscard]] std::vector<PieceRef> chess_pieces();

/// What a variant is made from. It starts as chess: change what differs, and hand it to
/// `Variant::create()`. Files and ranks count from 0, and ranks from each player's own side.
///
/// Your functions must depend on their arguments alone, and may be called from several threads at
/// once. An exception from one passes through the library and changes nothing. One that calls
/// itself without end, as `ending` would by asking for the legal moves, gets a `std::logic_error`.
struct Rules {
  /// As PGN's Variant tag has it: "King of the Hill".
  std::string name = "Chess";
  /// What a player who knows chess needs to be told, in a sentence or two.
  std::string summary = {};

  /// The number of files, from 4 to 12.
  int width = 8;
  /// The number of ranks, from 4 to 10.
  int height = 8;
  /// Up to 16 kinds of piece.
  std::vector<PieceRef> pieces = chess_pieces();
  /// The start, as a FEN. A side that starts without a king is never in check.
  std::string start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

  /// The rank from which a pawn may advance two squares, and then be captured en passant.
  std::optional<int> double_step_rank = 1;
  /// What a pawn may become. With no letters, it is never promoted.
  std::string promotions = "QRBN";
  /// The first rank on which a pawn must be promoted. By default, the last.
  std::optional<int> promotion_rank = {};
  /// Empty if there is no castling.
  std::optional<Castling> castling = Castling{};
  /// Whether a captured piece goes into its captor's pocket, to be put on an empty square in place
  /// of a move. A promoted piece turns back into a pawn.
  bool drops = false;

  /// What else a capture does: change `board`, on which the move has just been made.
  std::function<void(Board& board, const Position& before, Move move)> after_capture = {};
  /// Whether the king of `color` is safe where it stands, whatever attacks it.
  std::function<bool(const Board& board, Color color)> shelters_king = {};
  /// Moves that may not be played.
  MoveRule forbidden = {};
  /// Moves of which one must be played, if there is any.
  MoveRule compulsory = {};

  /// An ending of your own. It is asked first, and the game goes on if it returns nothing.
  std::function<std::optional<Outcome>(const Position& position)> ending = {};
  /// Whoever gives this many checks wins. At 0, checks are not counted.
  int checks_to_win = 0;
  /// What stalemate is for the side that cannot move.
  Stalemate stalemate = Stalemate::draw;
  /// Whether 50 moves without a capture or a pawn move allow a draw, and 75 force it.
  bool fifty_move_rule = true;
  /// False if the material shows that `color` can never win. A game that neither can win is drawn,
  /// and so is a flag fall against such a side. By default, both always can. For a game that is won
  /// by mate alone, use `has_mating_material`.
  std::function<bool(const Position& position, Color color)> can_win = {};

  /// Advice for the computer: how well `color` stands, in hundredths of a pawn, given what the
  /// computer thinks of its `material`. By default, that alone counts.
  std::function<int(const Position& position, Color color, int material)> evaluate = {};

  /// Adds a kind of piece: `rules.add<Archbishop>()`.
  template <class Kind, class... Arguments>
  void add(Arguments&&... arguments) {
    pieces.push_back(std::make_shared<const Kind>(std::forward<Arguments>(arguments)...));
  }
  /// Takes away the kind with that letter, if there is one.
  void remove(char letter);
};

/// The rule of chess for `Rules::can_win`: false for a bare king, for a lone knight and for bishops
/// on one colour, unless the opponent has a piece that could hem its own king in. A piece of any
/// other class counts as enough, and so does anything where there are drops.
[[nodiscard]] bool has_mating_material(const Position& position, Color color);

}  // namespace luft::variants
