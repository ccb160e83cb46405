#include "variant/refusals.hpp"

#include <algorithm>
#include <luft/core/printable.hpp>
#include <luft/variant/notation.hpp>

#include "variant/callback.hpp"
#include "variant/generate.hpp"
#include "variant/king_safety.hpp"

namespace luft::variants::detail {
namespace {

// "an archbishop"
std::string one(const Kind& kind) {
  const std::string& name = kind.piece->name();
  const bool takes_an = std::string_view{"aeio"}.find(name.front()) != std::string_view::npos;
  return (takes_an ? "an " : "a ") + name;
}

Square nearest(SquareSet squares, Square origin) {
  Square found = *squares.begin();
  for (const Square square : squares) {
    if (origin.distance(square) < origin.distance(found)) found = square;
  }
  return found;
}

Error wrong_pattern(const Board& board, Square from, Square to, std::string_view rule) {
  return refusal(ErrorCode::wrong_pattern,
                 concat(the(board, {from}), " cannot move to ", to, ": ", rule, "."));
}

Error blocked(const Board& board, Square from, Square to, Square blocker) {
  return refusal(ErrorCode::path_blocked,
                 concat(the(board, {from}), " cannot reach ", to, ": ", the(board, {blocker}),
                        " is in the way."),
                 {blocker});
}

// The piece could capture on `to`, so the fault is in what stands there, or does not.
Error refuse_occupant(const Position& position, Square from, Square to) {
  const Board& board = position.board();
  const Tables& tables = Access::tables(board);
  const Kind& kind = kind_on(board, from);
  const Color us = position.turn();
  if (board.pieces(us).contains(to)) {
    return refusal(ErrorCode::own_piece,
                   concat(the(board, {from}), " cannot move to ", to, ": your own ",
                          kind_on(board, to).piece->name(), " is there."),
                   {to});
  }
  if (board.pieces().contains(to)) {
    return refusal(ErrorCode::king_capture, concat(the(board, {to}), " is never captured."), {to});
  }
  const std::optional<int> step_rank = tables.rules.double_step_rank;
  if (kind.is_pawn && step_rank && to.rank() == tables.rank_of(opposite(us), *step_rank + 1)) {
    const Square beside = ahead(tables, us, to, -1);
    if (board.pieces(opposite(us)).contains(beside) && kind_on(board, beside).is_pawn) {
      return refusal(ErrorCode::en_passant_expired,
                     concat(the(board, {beside}),
                            " cannot be captured en passant: that is allowed only straight after "
                            "a pawn advances two squares."));
    }
  }
  return wrong_pattern(board, from, to, one(kind) + " goes that way only when it captures");
}

Error refuse_pattern(const Position& position, Square from, Square to) {
  const Board& board = position.board();
  if (from == to) return wrong_pattern(board, from, to, "it is there already");
  const Targets targets = targets_from(board, from);
  if (targets.capturing.contains(to)) return refuse_occupant(position, from, to);

  const Kind& kind = kind_on(board, from);
  const Cell& cell = kind.cells[position.turn()][from.index()];
  const bool is_capture = board.pieces().contains(to);
  const SquareSet between = indices_between(from, to) & board.pieces();
  for (const Ray& ray : cell.hops) {
    if (!ray.squares.contains(to) || !(is_capture ? ray.captures : ray.moves)) continue;
    const int hurdles = static_cast<int>((ray.squares & between).size());
    return wrong_pattern(board, from, to,
                         hurdles == 1
                             ? one(kind) + " does not land so far past the piece that it hops over"
                             : concat(one(kind), " must hop over exactly one piece to ",
                                      is_capture ? "capture" : "get", " there"));
  }
  if (targets.quiet.contains(to)) return blocked(board, from, to, to);
  for (const Ray& ray : cell.slides) {
    if (ray.squares.contains(to))
      return blocked(board, from, to, nearest(ray.squares & between, from));
  }
  return wrong_pattern(board, from, to, one(kind) + " does not move that way");
}

Error refuse_promotion(const Position& position, Move move, std::optional<char> choice) {
  const Tables& tables = Access::tables(position);
  if (!move.promotion()) {
    return refusal(ErrorCode::invalid_promotion, concat(the(position.board(), {*move.from()}),
                                                        " is not promoted on ", move.to(), "."));
  }
  std::vector<std::string> names;
  for (const char letter : tables.rules.promotions) {
    names.push_back(names.empty() ? one(tables.kind(letter)) : tables.kind(letter).piece->name());
  }
  return refusal(choice ? ErrorCode::invalid_promotion : ErrorCode::promotion_required,
                 concat(one(tables.kind(move.piece())), " that reaches ", move.to(),
                        " must become ", listed(names, "or"), choice ? "." : ": say which."));
}

std::optional<Error> refuse_unsafe(const Position& position, Move move) {
  const Board& board = position.board();
  const Color us = position.turn();
  Trial trial{position};
  if (trial.is_safe(move)) return std::nullopt;
  const Square king = *board.king(us);
  const std::string& name = kind_on(board, king).piece->name();
  const Board& after = trial.after(move);
  if (has_lost_king(after, us)) {
    return refusal(ErrorCode::forbidden_move,
                   concat("That capture would destroy your own ", name, "."), {king});
  }

  const SquareSet threats = after.checkers(us);
  if (move.from() == king) {
    return refusal(move.is_castling() ? ErrorCode::castling_attacked : ErrorCode::into_check,
                   concat("The ", name, " cannot move to ", move.to(),
                          ": it would be in check from ", the(after, threats), "."),
                   threats);
  }
  if (const SquareSet checkers = position.checkers(); !checkers.empty()) {
    return refusal(ErrorCode::king_in_check,
                   concat("Your ", name, " is in check from ", the(board, checkers),
                          ", and that move does not get it out."),
                   checkers);
  }
  // A piece that lands in front of a hopper, or clears a second square, is not pinned.
  Board without = board;
  if (move.from()) without.remove(*move.from());
  return refusal(ErrorCode::pinned,
                 without.checkers(us).intersects(threats)
                     ? concat(the(board, {*move.from()}), " is pinned to its ", name, " by ",
                              the(after, threats), ".")
                     : concat("That move would leave your ", name, " in check from ",
                              the(after, threats), "."),
                 threats);
}

Error refuse_for_compulsion(const Position& position) {
  constexpr std::size_t most_named = 6;
  std::vector<std::string> names;
  SquareSet movers;
  for (const Move move : position.legal_moves()) {
    if (move.from()) movers.insert(*move.from());
    if (names.size() <= most_named) {
      names.push_back(names.size() < most_named ? to_san(position, move) : "another");
    }
  }
  return refusal(ErrorCode::compulsory_move,
                 concat(printable(position.variant().rules().compulsory.reason), " Play ",
                        listed(names, "or"), "."),
                 movers);
}

// For a move that fits its piece's pattern.
Error refuse_possible(const Position& position, Move move) {
  if (std::optional<Error> unsafe = refuse_unsafe(position, move)) return std::move(*unsafe);
  const MoveRule& rule = position.variant().rules().forbidden;
  if (rule.applies && call_back(rule.applies, position, move)) {
    return refusal(ErrorCode::forbidden_move, printable(rule.reason));
  }
  return refuse_for_compulsion(position);
}

}  // namespace

std::string listed(const std::vector<std::string>& words, std::string_view conjunction) {
  std::string text;
  for (const std::string& word : words) {
    if (!text.empty()) text += &word == &words.back() ? concat(' ', conjunction, ' ') : ", ";
    text += word;
  }
  return text;
}

std::string the(const Board& board, SquareSet pieces, std::string_view conjunction) {
  std::vector<std::string> phrases;
  for (const Square square : pieces) {
    phrases.push_back(concat("the ", kind_on(board, square).piece->name(), " on ", square));
  }
  return listed(phrases, conjunction);
}

Error refuse_square(const Board& board, Square missing) {
  return refusal(ErrorCode::invalid_square,
                 concat("There is no ", missing, ": the board ends at ",
                        *Square::at(board.width() - 1, board.height() - 1), "."));
}

Error refuse_letter(const Board& board, char missing) {
  return refusal(ErrorCode::invalid_piece,
                 concat(board.variant().name(), " has no piece with the letter ",
                        quoted_excerpt({&missing, 1}), "."));
}

Error refuse_drops(const Board& board) {
  return refusal(ErrorCode::invalid_drop, concat(board.variant().name(), " has no drops."));
}

Error refuse_after(const Outcome& outcome) {
  return refusal(ErrorCode::game_over, "The game is over. " + outcome.description());
}

Error refuse_move(const Position& position, Square from, Square to, std::optional<char> promotion) {
  const Board& board = position.board();
  const Color us = position.turn();
  for (const Square square : {from, to}) {
    if (!board.squares().contains(square)) return refuse_square(board, square);
  }
  if (const std::optional<Outcome> ended = position.outcome()) return refuse_after(*ended);
  if (!board[from]) return refusal(ErrorCode::no_piece, concat("There is no piece on ", from, "."));
  if (color_on(board, from) != us) {
    return refusal(ErrorCode::not_your_turn,
                   concat("It is ", side_name(us), "'s move, and ", the(board, {from}), " is ",
                          side_name(opposite(us)), "'s."));
  }

  std::vector<Move> moves;
  list_possible_moves(position, moves);
  std::erase_if(moves, [&](Move move) {
    return move.from() != from || move.to() != to || move.is_castling();
  });
  if (moves.empty()) return refuse_pattern(position, from, to);
  for (const Move move : moves) {
    if (move.promotion() == promotion) return refuse_possible(position, move);
  }
  // The choice is at fault only if some choice would do.
  const auto is_legal = [&](Move move) { return position.is_legal(move); };
  if (std::none_of(moves.begin(), moves.end(), is_legal))
    return refuse_possible(position, moves[0]);
  return refuse_promotion(position, moves[0], promotion);
}

Error refuse_drop(const Position& position, Move drop) {
  const Board& board = position.board();
  const Tables& tables = Access::tables(board);
  const Side& side = tables.sides[position.turn()];
  const Square to = drop.to();
  if (!tables.rules.drops) return refuse_drops(board);
  if (!tables.has_kind(drop.piece())) return refuse_letter(board, drop.piece());
  if (!tables.squares.contains(to)) return refuse_square(board, to);
  if (const std::optional<Outcome> ended = position.outcome()) return refuse_after(*ended);

  const Kind& kind = tables.kind(drop.piece());
  if (board.pocket(position.turn(), kind.letter) == 0) {
    return refusal(ErrorCode::invalid_drop, concat(side_name(position.turn()), " has no ",
                                                   kind.piece->name(), " in its pocket."));
  }
  const std::string cannot = concat(one(kind), " cannot be dropped on ", to, ": ");
  if (board[to]) {
    return refusal(ErrorCode::square_occupied, concat(cannot, the(board, {to}), " is there."),
                   {to});
  }
  if (kind.is_pawn && (side.back_rank | side.promotion_zone).contains(to)) {
    return refusal(ErrorCode::invalid_drop, cannot + "no pawn may stand on that rank.");
  }
  return refuse_possible(position, drop);
}

Error refuse_castling(const Position& position, CastlingSide side) {
  const Board& board = position.board();
  if (const std::optional<Outcome> ended = position.outcome()) return refuse_after(*ended);
  if (!position.variant().rules().castling) {
    return refusal(ErrorCode::wrong_pattern,
                   concat(position.variant().name(), " has no castling."));
  }
  const bool is_kingside = side == CastlingSide::kingside;
  const std::string cannot = concat(side_name(position.turn()), " cannot castle ",
                                    is_kingside ? "kingside: " : "queenside: ");
  const std::optional<CastlingSquares> squares = castling_squares(position, side);
  if (!squares)
    return refusal(ErrorCode::castling_right_lost, cannot + "it does not have that right.");
  if (const SquareSet blockers = castling_blockers(board, *squares); !blockers.empty()) {
    const Square first = nearest(blockers, squares->king);
    return refusal(ErrorCode::path_blocked, concat(cannot, the(board, {first}), " is in the way."),
                   {first});
  }
  const Kind& king = kind_on(board, squares->king);
  if (const SquareSet attackers = castling_attackers(position, *squares); !attackers.empty()) {
    const std::string trouble =
        position.is_check() ? " is in check from " + the(board, position.checkers())
                            : " would cross a square that is attacked by " + the(board, attackers);
    return refusal(ErrorCode::castling_attacked,
                   concat(cannot, "the ", king.piece->name(), trouble, "."), attackers);
  }
  return refuse_possible(
      position, Access::move(is_kingside ? MoveKind::castle_kingside : MoveKind::castle_queenside,
                             king.letter, squares->king, squares->king_to));
}

Error refuse_foreign_move(const Position& position, Move move) {
  const Result<Move> namesake = move.is_drop() ? position.find_drop(move.piece(), move.to())
                                : move.is_castling()
                                    ? position.find_castling(*move.castling_side())
                                    : position.find_move(*move.from(), move.to(), move.promotion());
  if (!namesake) return namesake.error();
  return refusal(ErrorCode::invalid_argument, "That move belongs to another position.");
}

}  // namespace luft::variants::detail
