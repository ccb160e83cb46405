// Chooses what to say of a move, from what the lines before and after it achieve.
#include <algorithm>
#include <luft/coach/explanation.hpp>
#include <luft/coach/report.hpp>
#include <luft/notation/move_text.hpp>

#include "coach/phrases.hpp"
#include "coach/point.hpp"
#include "coach/safety.hpp"
#include "core/text.hpp"

namespace luft {

using namespace detail;

namespace {

// Past this a game is decided, and what more the score says is not about material.
int capped_centipawns(Score score) {
  constexpr int decided = 900;
  return std::clamp(score.centipawns().value_or(score > Score{} ? decided : -decided), -decided,
                    decided);
}

// Except in an endgame without queens, a pawn does not explain a lost game. Nor does a rook explain
// a slight dip: the other side has something for it.
bool accounts_for(int pawns, Score better, Score worse, const Position& position) {
  const int drop = capped_centipawns(better) - capped_centipawns(worse);
  const bool is_decided = std::max(capped_centipawns(better), -capped_centipawns(worse)) >= 600;
  const bool is_plain_endgame =
      phase_of(position) == Phase::endgame && position.pieces(PieceType::queen).empty();
  const bool is_enough = drop <= 250 * pawns + 100 || is_plain_endgame;
  return pawns > 0 && is_enough && (is_decided || drop >= 35 * pawns);
}

std::string first_move_of(const Point& point) { return moves_of(point.steps().first(1)); }

Result<Point> point_of(const Position& position, const Line& line) {
  if (line.moves().empty()) return Error{ErrorCode::invalid_argument, "The line has no move."};
  return Point::of(position, line);
}

// How the move came to leave a piece where `capture` takes it.
std::optional<std::string> how_it_hangs(const Step& move, const Step& capture) {
  const Square square = capture.to();
  if (!move.after.piece_at(square) || !threats_to(move.after, square).contains(capture.from())) {
    return std::nullopt;
  }
  const std::string piece = pieces_on(move.after, {square});
  if (square == move.to() || !move.before.piece_at(square)) {
    return concat("puts ", piece, " where it can be taken");
  }
  if (!threats_to(move.before, square).empty()) return "does not save " + piece;
  if (!move.before.attacks_from(capture.from()).contains(square)) return "exposes " + piece;
  const bool is_bare = defenders(move.after, square, capture.from()).empty();
  return concat("leaves ", piece, is_bare ? " undefended" : " with too few defenders");
}

// Two captures on one square may be written alike, and then the second needs its side.
std::string name_of_reply(const std::string& played, const Point& reply) {
  const auto bare = [](std::string_view san) { return san.substr(0, san.find_first_of("+#")); };
  std::string name = first_move_of(reply);
  if (bare(name) != bare(played)) return name;
  return concat(side_name(reply.steps().front().mover()), "'s ", name);
}

Explanation what_it_allows(const Step& move, const Point& reply) {
  const std::string played = moves_of({&move, 1});
  const Step& first = reply.steps().front();
  const bool is_plain = !reply.mate() && !reply.draws() && !reply.promotes() &&
                        reply.proof().size() <= 3 &&
                        (!reply.tactic() || reply.tactic()->theme() == Theme::hanging_piece);
  const bool loses_by_the_trade =
      worth_taken(first) - worth_taken(move) == reply.winnings().worth();
  if (is_plain && move.captured() && first.to() == move.to() && loses_by_the_trade) {
    return reply.explanation(
        concat(played, " gives up ", reply.winnings().in_words(), ": ", side_name(first.mover()),
               " takes back with ", first_move_of(reply), '.'),
        MarkColor::red);
  }
  // What is taken first may only be traded, and the loss come after it.
  const bool loses_it = first.captured() && reply.winnings().includes(*first.captured());
  if (const auto how = is_plain && loses_it ? how_it_hangs(move, first) : std::nullopt) {
    const bool is_just_that = reply.winnings().is_just(*first.captured());
    const bool takes_more = reply.proof().size() == 3 && reply.proof().back().captured();
    const std::string won =
        is_just_that ? "it" : reply.winnings().in_words() + (takes_more ? reply.sequel() : "");
    return reply.explanation(
        concat(played, ' ', *how, ": ", name_of_reply(played, reply), " wins ", won, '.'),
        MarkColor::red);
  }
  return reply.explanation(
      concat(played, " allows ", name_of_reply(played, reply), ", which ", reply.deed(), '.'),
      MarkColor::red);
}

Explanation what_it_misses(const Step& move, const Point& best) {
  return best.explanation(
      concat(moves_of({&move, 1}), " misses ", first_move_of(best), ", which ", best.deed(), '.'),
      MarkColor::green);
}

bool is_pawn_endgame(const Position& position) {
  const SquareSet pawns = position.pieces(PieceType::pawn);
  return !pawns.empty() && (position.pieces() - pawns).size() == 2;
}

// After how many plies a line is in one, if it comes to that.
std::optional<std::size_t> plies_to_pawn_endgame(const Point& line) {
  if (is_pawn_endgame(line.start())) return 0;
  for (std::size_t plies = 1; plies <= line.steps().size(); ++plies) {
    if (is_pawn_endgame(line.steps()[plies - 1].after)) return plies;
  }
  return std::nullopt;
}

// A pawn endgame that one of the two lines soon comes to, and the other does not.
std::optional<Explanation> by_pawn_endgame(const Step& move, const Point& best, const Point& reply,
                                           Score before, Score after) {
  constexpr std::size_t most_plies = 6;
  const auto missed = plies_to_pawn_endgame(best);
  const auto allowed = plies_to_pawn_endgame(reply);
  const std::string is = standing_of(move.mover(), after, "is");
  if (is == standing_of(move.mover(), before, "is") || reply.steps().empty()) return std::nullopt;

  const std::string played = moves_of({&move, 1});
  const std::string would_be = standing_of(move.mover(), before, "would be");
  const auto leads_there = [](std::span<const Step> steps) {
    return concat(" leads to a pawn endgame", steps.empty() ? "" : " after ", moves_of(steps));
  };
  if (allowed && *allowed <= most_plies && !missed && capped_centipawns(after) < 50) {
    return reply.remark(concat(played, leads_there(reply.steps().first(*allowed)), ". There ", is,
                               ". After ", first_move_of(best), ", ", would_be, '.'),
                        MarkColor::red, std::max<std::size_t>(*allowed, 1));
  }
  if (missed && *missed > 0 && *missed <= most_plies && !allowed &&
      capped_centipawns(before) > -50) {
    return best.remark(
        concat(played, " misses ", first_move_of(best), ", which",
               leads_there(best.steps().subspan(1, *missed - 1)), ". There ", would_be, '.'),
        MarkColor::green, missed);
  }
  return std::nullopt;
}

Explanation how_it_stands(const Step& move, const Point& best, Score before, Score after) {
  const std::string played = moves_of({&move, 1});
  const std::string better = first_move_of(best);
  if (move.after.is_stalemate()) {
    return best.remark(
        concat(played, " is stalemate, so the game is drawn. ", better, " was better."),
        MarkColor::green, 1);
  }
  const std::string is = standing_of(move.mover(), after, "is");
  if (is == standing_of(move.mover(), before, "is")) {
    return best.remark(concat(better, " was stronger than ", played, '.'), MarkColor::green);
  }
  return best.remark(concat("After ", played, ", ", is, ". After ", better, ", ",
                            standing_of(move.mover(), before, "would be"), '.'),
                     MarkColor::green);
}

bool only_takes_back(const Point& point, const Step& last) {
  const int won = point.winnings().worth();
  const auto recaptures = [&](const Step& step) { return step.to() == last.to(); };
  const auto proof = point.proof();
  return won > 0 && won <= worth_taken(last) && std::any_of(proof.begin(), proof.end(), recaptures);
}

std::optional<Move> mate_in_one(const Position& position) {
  for (const Move move : position.legal_moves()) {
    Position next = position;
    next.play_unchecked(move);
    if (next.is_checkmate()) return move;
  }
  return std::nullopt;
}

// What a move that wins nothing does, where that is plain to see.
std::optional<std::string> quiet_purpose(const Step& step) {
  const Position& before = step.before;
  if (before.count_legal_moves() == 1) return "is the only legal move";
  if (before.is_check()) return "is the best way out of check";
  if (Position passed = before; passed.pass() && !step.after.is_check()) {
    const std::optional<Move> mate = mate_in_one(passed);
    if (mate && !mate_in_one(step.after)) return "stops " + to_san(passed, *mate);
  }
  if (step.move.is_castling()) return "castles, and brings a rook into play";
  if (step.captured()) return std::nullopt;
  for (const Square square : before.pieces(step.mover())) {
    const Square now = square == step.from() ? step.to() : square;
    if (!threats_to(before, square).empty() && threats_to(step.after, now).empty()) {
      return concat(square == step.from() ? "takes " : "keeps ", pieces_on(before, {square}),
                    square == step.from() ? " out of danger" : " safe");
    }
  }
  const SquareSet targets = threatened_by(step.after, step.to());
  if (!targets.empty() && !step.after.is_check())
    return "attacks " + pieces_on(step.after, targets);
  return std::nullopt;
}

}  // namespace

Result<Explanation> explain_mistake(const Position& position, Move move, const Line& best,
                                    const Line& reply) {
  Step played{position, move, position};
  if (const Result<void> legal = played.after.play(move); !legal) return legal.error();
  const Result<Point> chance = point_of(position, best);
  if (!chance) return chance.error();
  const Result<Point> danger = Point::of(played.after, reply, &played);
  if (!danger) return danger.error();

  const Score before = best.score();
  const Score after = -reply.score();
  if (played.after.is_stalemate()) return how_it_stands(played, *chance, before, after);
  if (after >= before) {
    return chance->remark(
        concat(moves_of({&played, 1}), " looks no worse than ", first_move_of(*chance), '.'),
        MarkColor::green);
  }
  if (danger->mate()) return what_it_allows(played, *danger);
  if (chance->mate() && !(after.mate() > 0)) return what_it_misses(played, *chance);

  if (danger->checks_perpetually()) return what_it_allows(played, *danger);
  if (chance->checks_perpetually()) return what_it_misses(played, *chance);

  // Only what the other line would not have cost, or brought, is the move's doing.
  const int lost = danger->winnings().worth();
  const int needless_loss = lost + std::min(0, balance_at_first_calm(position, chance->steps()));
  const int missed = chance->winnings().worth();
  const int forgone = missed + std::min(0, balance_at_first_calm(position, danger->steps()));
  if (accounts_for(std::max(needless_loss, 0) + std::max(forgone, 0), before, after, position)) {
    return needless_loss >= forgone ? what_it_allows(played, *danger)
                                    : what_it_misses(played, *chance);
  }
  if (danger->draws()) return what_it_allows(played, *danger);
  if (chance->draws()) return what_it_misses(played, *chance);
  if (auto why = by_pawn_endgame(played, *chance, *danger, before, after)) return *std::move(why);
  return how_it_stands(played, *chance, before, after);
}

Result<Explanation> explain_move(const Position& position, const Line& line) {
  return explain_move(position, {}, line);
}

Result<Explanation> explain_move(const Position& start, std::span<const Move> played,
                                 const Line& line) {
  const Result<std::vector<Step>> past = play_line(start, played);
  if (!past) return past.error();
  const Position& position = past->empty() ? start : past->back().after;
  const Result<Point> point = point_of(position, line);
  if (!point) return point.error();
  const std::string move = first_move_of(*point);
  if (!past->empty() && only_takes_back(*point, past->back())) {
    return point->explanation(
        concat(move, " wins back ", point->winnings().in_words(), point->sequel(), '.'),
        MarkColor::green);
  }
  if (point->mate() || point->checks_perpetually() || point->winnings().worth() > 0) {
    return point->explanation(concat(move, ' ', point->deed(), '.'), MarkColor::green);
  }
  if (const auto purpose = quiet_purpose(point->steps().front())) {
    return point->remark(concat(move, ' ', *purpose, '.'), MarkColor::green);
  }
  return point->remark(
      concat("After ", move, ", ", standing_of(position.turn(), line.score(), "is"), '.'),
      MarkColor::green);
}

Result<std::optional<Explanation>> explain_threat(const Position& position, Analyser& analyser,
                                                  const SearchOptions& options) {
  const std::optional<Explanation> none;
  Position passed = position;
  if (!passed.pass() || position.is_stalemate() || passed.is_stalemate()) return none;
  const Result<Analysis> theirs = analyser.search(passed, options);
  if (!theirs) return theirs.error();
  const Point threat = *Point::of(passed, theirs->lines().front());
  if (!threat.mate()) {
    const Result<Analysis> ours = analyser.search(position, options);
    if (!ours) return ours.error();
    // What is lost with the move as well is no threat.
    if (!accounts_for(threat.winnings().worth(), ours->score(), -theirs->score(), position))
      return none;
  }
  return std::optional{
      threat.explanation(concat(side_name(passed.turn()), " threatens ", first_move_of(threat),
                                ", which ", threat.deed(), '.'),
                         MarkColor::red)};
}

}  // namespace luft
