// The tactics that win material. Each counts only where the line shows it at work.
#include "coach/motifs.hpp"

#include <algorithm>
#include <luft/coach/evaluation.hpp>
#include <luft/core/attacks.hpp>
#include <luft/core/exchange.hpp>

#include "coach/safety.hpp"

namespace luft::detail {
namespace {

using Found = std::optional<Tactic>;

// Whether the attacker, later in the line, takes the piece that stands on `square` after this move.
bool is_taken_later(const Moment& moment, Square square) {
  for (const Step& step : moment.rest().subspan(1)) {
    if (step.mover() == moment.step().mover()) {
      if (step.to() == square) return true;
    } else if (step.from() == square) {
      square = step.to();
    }
  }
  return false;
}

// The line opens by taking a piece that has no defender, which is no mere recapture, and keeps it.
Found hanging_piece(const Moment& moment) {
  const Step& step = moment.step();
  if (!moment.is_first() || worth_taken(step) <= 1 ||
      !defenders(step.before, step.to(), step.from()).empty()) {
    return {};
  }
  const Step* previous = moment.previous();
  const Position& start = previous && previous->to() == step.to() ? previous->before : step.before;
  const auto is_ahead = [&](const Step& then) {
    return material_lead(then.after, step.mover()) > material_lead(start, step.mover());
  };
  if (!is_ahead(step) || !is_ahead(moment.rest().back())) return {};
  return moment.tactic(Theme::hanging_piece, step.before, {step.from()}, {step.to()});
}

// The piece that moved threatens two pieces, is not simply taken, and one of them falls.
Found fork(const Moment& moment) {
  const Step& step = moment.step();
  const SquareSet targets =
      threatened_by(step.after, step.to()) - step.after.pieces(PieceType::pawn);
  const auto falls = [&](Square target) { return is_taken_later(moment, target); };
  if (targets.size() < 2 || std::none_of(targets.begin(), targets.end(), falls) ||
      moment.reply()->to() == step.to()) {
    return {};
  }
  return moment.tactic(Theme::fork, step.after, {step.to()}, targets);
}

// A threatened piece steps out of a line, and a lesser one behind it is taken.
Found skewer(const Moment& moment) {
  const Step* capture = moment.follow_up();
  if (!capture || !capture->captured() || capture->after.is_checkmate()) return {};
  const Step& flight = *moment.reply();
  if (!squares_between(capture->from(), capture->to()).contains(flight.from()) ||
      flight.to() == capture->to() || worth(flight.move.piece()) <= worth_taken(*capture) ||
      !threats_to(flight.before, flight.from()).contains(capture->from()) ||
      static_exchange(capture->before, capture->move).value() <= 0) {
    return {};
  }
  return moment.tactic(Theme::skewer, flight.before, {capture->from()}, {flight.from()},
                       capture->to());
}

// The move opens the line of another piece, which gives check or goes on to capture.
Found discovered_attack(const Moment& moment) {
  const Step& step = moment.step();
  if (step.move.is_castling()) return {};
  const SquareSet checkers = step.after.checkers();
  if (!checkers.empty() && !checkers.contains(step.to())) {
    return moment.tactic(Theme::discovered_attack, step.after, checkers,
                         {step.after.king(step.after.turn())});
  }
  const Step* capture = moment.follow_up();
  if (!capture || !capture->captured() || capture->from() == step.to() ||
      moment.reply()->to() == capture->to() ||
      !squares_between(capture->from(), capture->to()).contains(step.from()) ||
      !step.after.attacks_from(capture->from()).contains(capture->to())) {
    return {};
  }
  return moment.tactic(Theme::discovered_attack, step.after, {capture->from()}, {capture->to()});
}

Found double_check(const Moment& moment) {
  const Position& board = moment.step().after;
  if (board.checkers().size() < 2) return {};
  return moment.tactic(Theme::double_check, board, board.checkers(), {board.king(board.turn())});
}

// A piece may not leave the line of its king. Either it cannot take the piece that has just moved,
// or it cannot run, and falls.
Found pin(const Moment& moment) {
  const Step& step = moment.step();
  const Position& board = step.after;
  const Square king = board.king(board.turn());
  for (const Square pinner : board.pinners(board.turn())) {
    const Square pinned = *(squares_between(king, pinner) & board.pieces()).first();
    const SquareSet prey =
        threatened_by(board, pinned) | (board.attacks_from(pinned) & board.checkers());
    const bool cannot_take = pinner != step.to() && prey.contains(step.to());
    const bool cannot_run = !threats_to(board, pinned).empty() && is_taken_later(moment, pinned);
    if (cannot_take || cannot_run)
      return moment.tactic(Theme::pin, board, {pinner}, {pinned}, king);
  }
  return {};
}

// The move threatens a piece that loses material wherever it goes, and it falls.
Found trapped_piece(const Moment& moment) {
  const Position& board = moment.step().after;
  if (board.is_check()) return {};
  const SquareSet pieces = board.pieces(board.turn()) - board.pieces(PieceType::pawn) -
                           board.pieces(PieceType::king) - board.pinned(board.turn());
  for (const Square square : pieces) {
    const SquareSet hunters = threats_to(board, square);
    if (hunters.empty() || !is_taken_later(moment, square)) continue;
    const Step& step = moment.step();
    const bool closes_the_net =
        hunters != threats_to(step.before, square) ||
        !(board.attacks_from(square) & (board.attacks_from(step.to()) | SquareSet{step.to()}))
             .empty();
    if (!closes_the_net) continue;
    const MoveList moves = board.legal_moves_from(square);
    const auto escapes = [&](Move move) { return static_exchange(board, move).value() >= 0; };
    if (std::none_of(moves.begin(), moves.end(), escapes)) {
      return moment.tactic(Theme::trapped_piece, board, hunters, {square});
    }
  }
  return {};
}

// The move takes the only guard of a square, and the next one captures or mates there.
Found capturing_defender(const Moment& moment) {
  const Step& step = moment.step();
  const Step* blow = moment.follow_up();
  if (!blow || !step.captured() || moment.reply()->to() != step.to() || blow->to() == step.to() ||
      !(blow->captured() || blow->after.is_checkmate())) {
    return {};
  }
  const SquareSet guards = step.before.attackers(blow->to(), opposite(step.mover()));
  const bool is_unguarded = blow->after.attackers(blow->to(), blow->after.turn()).empty();
  if (!guards.contains(step.to()) || !(is_unguarded || blow->after.is_checkmate())) return {};
  return moment.tactic(Theme::capturing_defender, step.before, {step.from()}, {step.to()},
                       blow->to());
}

// A check or an offer draws a guard away from a square, and the next move wins something there.
Found deflection(const Moment& moment) {
  const Step& step = moment.step();
  const Step* blow = moment.follow_up();
  if (!blow || !(blow->captured() || blow->move.promotion())) return {};
  const Step& reply = *moment.reply();
  const bool is_forced = reply.to() == step.to() || step.after.is_check();
  if (!is_forced || blow->to() == reply.to() || blow->to() == step.to() ||
      !reply.before.attacks_from(reply.from()).contains(blow->to()) ||
      reply.after.attacks_from(reply.to()).contains(blow->to())) {
    return {};
  }
  return moment.tactic(Theme::deflection, step.after, {step.to()}, {reply.from()}, blow->to());
}

Found promotion(const Moment& moment) {
  const Step& step = moment.step();
  if (!step.move.promotion()) return {};
  return moment.tactic(Theme::promotion, step.after, {step.to()}, {});
}

}  // namespace

void add_motifs(const Moment& moment, std::vector<Tactic>& found) {
  for (const auto motif : {hanging_piece, fork, skewer, discovered_attack, double_check, pin,
                           trapped_piece, capturing_defender, deflection, promotion}) {
    if (const Found tactic = motif(moment)) found.push_back(*tactic);
  }
}

}  // namespace luft::detail
