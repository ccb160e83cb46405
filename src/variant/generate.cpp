// The move generator. It hands whole sets of targets to a sink, which counts or lists them.
#include "variant/generate.hpp"

#include <algorithm>

#include "variant/callback.hpp"
#include "variant/king_safety.hpp"

namespace luft::variants::detail {
namespace {

struct MoveCounter {
  std::size_t promotions;
  std::size_t count = 0;

  void add(Move /*move*/) noexcept { ++count; }
  void add_moves(char /*piece*/, Square /*from*/, SquareSet to) noexcept { count += to.size(); }
  void add_promotions(char /*piece*/, Square /*from*/, SquareSet to) noexcept {
    count += to.size() * promotions;
  }
  void add_drops(char /*piece*/, SquareSet to) noexcept { count += to.size(); }
};

struct MoveLister {
  const Board& board;
  std::vector<Move>& moves;

  void add(Move move) { moves.push_back(move); }
  LUFT_INLINE void add_moves(char piece, Square from, SquareSet targets, char promotion = 0) {
    for (const Square to : targets& board.pieces()) {
      add(Access::move(MoveKind::plain, piece, from, to, kind_on(board, to).letter, promotion));
    }
    for (const Square to : targets - board.pieces()) {
      add(Access::move(MoveKind::plain, piece, from, to, 0, promotion));
    }
  }
  void add_promotions(char piece, Square from, SquareSet targets) {
    for (const char choice : board.variant().rules().promotions) {
      add_moves(piece, from, targets, choice);
    }
  }
  void add_drops(char piece, SquareSet targets) {
    for (const Square to : targets) add(Access::move(MoveKind::drop, piece, to, to));
  }
};

// With `guards_king`, which needs a variant with plain checks, only safe moves reach the sink.
template <class Sink>
class Generator {
 public:
  Generator(const Position& position, bool guards_king, Sink& sink)
      : position_(position),
        board_(position.board()),
        tables_(Access::tables(position)),
        us_(position.turn()),
        side_(tables_.sides[us_]),
        occupied_(board_.pieces()),
        victims_(board_.pieces(opposite(us_)) - kings_on(board_)),
        guards_king_(guards_king),
        safety_(guards_king ? KingSafety{position} : KingSafety{}),
        sink_(sink) {}

  void run() {
    const SquareSet* of_kind = Access::placement(board_).kinds.data();
    for (const Kind& kind : tables_.kinds) {
      const SquareSet pieces = *of_kind++ & board_.pieces(us_);
      if (pieces.empty()) continue;
      if (kind.is_pawn) {
        add_pawn_moves(kind, pieces);
      } else if (kind.is_royal) {
        add_king_moves(kind, *pieces.begin());
      } else {
        for (const Square from : pieces) {
          sink_.add_moves(kind.letter, from, destinations(kind, from) & safety_.allowed_from(from));
        }
      }
    }
    if (tables_.rules.drops) add_drops();
  }

 private:
  [[nodiscard]] LUFT_INLINE SquareSet destinations(const Kind& kind, Square from) const {
    const Targets targets = tables_.has_plain_checks
                                ? compiled_targets(kind.cells[us_][from.index()], occupied_)
                                : targets_from(board_, from);
    return (targets.quiet - occupied_) | (targets.capturing & victims_);
  }

  void add_pawn_moves(const Kind& kind, SquareSet pawns) {
    const std::optional<Square> crossed = Access::state(position_).en_passant;
    const SquareSet captors =
        crossed ? en_passant_captors(board_, kind, us_, *crossed) : SquareSet{};
    for (const Square from : pawns) {
      SquareSet targets = destinations(kind, from);
      if (captors.contains(from)) [[unlikely]] {
        targets.erase(*crossed);
        add_en_passant(kind, from, *crossed);
      }
      targets &= safety_.allowed_from(from);
      sink_.add_moves(kind.letter, from, targets - side_.promotion_zone);
      if (targets.intersects(side_.promotion_zone)) {
        sink_.add_promotions(kind.letter, from, targets & side_.promotion_zone);
      }
    }
  }

  void add_en_passant(const Kind& kind, Square from, Square to) {
    const char captured = kind_on(board_, ahead(tables_, us_, to, -1)).letter;
    const auto add = [&](char promotion) {
      add_if_safe(Access::move(MoveKind::en_passant, kind.letter, from, to, captured, promotion));
    };
    if (!side_.promotion_zone.contains(to)) return add(0);
    for (const char choice : tables_.rules.promotions) add(choice);
  }

  void add_king_moves(const Kind& kind, Square king) {
    SquareSet targets = destinations(kind, king);
    if (guards_king_) {
      // Without the king, which would hide the squares behind it from a slider.
      const SquareSet others = occupied_ - SquareSet{king};
      for (const Square to : targets) {
        if (!compiled_attackers(board_, to, opposite(us_), others).empty()) targets.erase(to);
      }
    }
    sink_.add_moves(kind.letter, king, targets);

    for (const Square rook : position_.castling_rooks() & side_.castling_rank) {
      if (!indices_between(king, rook).intersects(occupied_)) add_castling(kind, rook > king);
    }
  }

  void add_castling(const Kind& king, bool is_kingside) {
    const CastlingSquares squares = *castling_squares(
        position_, is_kingside ? CastlingSide::kingside : CastlingSide::queenside);
    if (!castling_blockers(board_, squares).empty() ||
        !castling_attackers(position_, squares).empty()) {
      return;
    }
    add_if_safe(Access::move(is_kingside ? MoveKind::castle_kingside : MoveKind::castle_queenside,
                             king.letter, squares.king, squares.king_to));
  }

  void add_drops() {
    const SquareSet vacant = (tables_.squares - occupied_) & safety_.evasions();
    const std::uint8_t* count = Access::placement(board_).pockets[us_].data();
    for (const Kind& kind : tables_.kinds) {
      if (*count++ == 0) continue;
      sink_.add_drops(kind.letter,
                      kind.is_pawn ? vacant - side_.back_rank - side_.promotion_zone : vacant);
    }
  }

  // For the rare moves that shift two pieces, which no mask describes.
  void add_if_safe(Move move) {
    if (!guards_king_ || Trial{position_}.is_safe(move)) sink_.add(move);
  }

  const Position& position_;
  const Board& board_;
  const Tables& tables_;
  Color us_;
  const Side& side_;
  SquareSet occupied_;
  SquareSet victims_;  // a king is never captured
  bool guards_king_;
  KingSafety safety_;
  Sink& sink_;
};

void list_moves(const Position& position, bool guards_king, std::vector<Move>& moves) {
  moves.clear();
  MoveLister lister{position.board(), moves};
  Generator{position, guards_king, lister}.run();
}

void keep_compulsory(const Position& position, const MoveRule& rule, std::vector<Move>& moves) {
  const CallbackScope scope;
  std::size_t kept = 0;
  for (const Move move : moves) {
    if (rule.applies(position, move)) moves[kept++] = move;
  }
  if (kept > 0) moves.resize(kept);
}

}  // namespace

std::optional<Outcome> sudden_outcome(const Position& position) {
  const Rules& rules = Access::tables(position).rules;
  if (rules.ending) {
    if (std::optional<Outcome> own = call_back(rules.ending, position)) return own;
  }
  for (const Color color : both_colors) {
    if (rules.after_capture && has_lost_king(position.board(), color)) {
      return Outcome::win(opposite(color), concat(side_name(color), " has lost its king."));
    }
    if (rules.checks_to_win > 0 && position.checks_given(color) >= rules.checks_to_win) {
      return Outcome::win(color, concat(side_name(color), " has given ", rules.checks_to_win,
                                        rules.checks_to_win == 1 ? " check." : " checks."));
    }
  }
  return std::nullopt;
}

void list_possible_moves(const Position& position, std::vector<Move>& moves) {
  list_moves(position, false, moves);
}

void list_legal_moves(const Position& position, std::vector<Move>& moves) {
  if (sudden_outcome(position)) return moves.clear();
  const Tables& tables = Access::tables(position);
  list_moves(position, tables.has_plain_checks, moves);
  if (!tables.has_plain_checks) {
    Trial trial{position};
    std::erase_if(moves, [&](Move move) { return !trial.is_safe(move); });
  }
  if (const auto& is_forbidden = tables.rules.forbidden.applies) {
    const CallbackScope scope;
    std::erase_if(moves, [&](Move move) { return is_forbidden(position, move); });
  }
  if (tables.rules.compulsory.applies) keep_compulsory(position, tables.rules.compulsory, moves);
}

std::size_t count_legal_moves(const Position& position, std::vector<Move>& scratch) {
  const Tables& tables = Access::tables(position);
  const Rules& rules = tables.rules;
  if (!tables.has_plain_checks || rules.forbidden.applies || rules.compulsory.applies) {
    list_legal_moves(position, scratch);
    return scratch.size();
  }
  if (sudden_outcome(position)) return 0;
  MoveCounter counter{rules.promotions.size()};
  Generator{position, true, counter}.run();
  return counter.count;
}

}  // namespace luft::variants::detail
