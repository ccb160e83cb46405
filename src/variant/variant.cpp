// From rules to tables: the board, then the kinds of piece, then the start.
#include <algorithm>
#include <luft/core/printable.hpp>

#include "variant/fen_reader.hpp"
#include "variant/reach.hpp"
#include "variant/rule_checks.hpp"

namespace luft::variants {
namespace {

using namespace detail;

void lay_out_board(Tables& tables) {
  const Rules& rules = tables.rules;
  for (const Square square : SquareSet::all()) {
    if (square.file() < rules.width && square.rank() < rules.height) tables.squares.insert(square);
  }
  for (const Color color : both_colors) {
    const auto rank = [&](int ranks) {
      return SquareSet::rank(tables.rank_of(color, ranks)) & tables.squares;
    };
    Side& side = tables.sides[color];
    side.forward = color == Color::white ? max_width : -max_width;
    side.back_rank = rank(0);
    if (rules.double_step_rank) side.double_step_rank = rank(*rules.double_step_rank);
    for (int ranks = rules.promotion_rank.value_or(rules.height - 1);
         ranks < rules.height && !rules.promotions.empty(); ++ranks) {
      side.promotion_zone |= rank(ranks);
    }
  }
  if (rules.castling) {
    tables.castled_king_file = {rules.castling->kingside_file.value_or(rules.width - 2),
                                rules.castling->queenside_file.value_or(2)};
  }
  tables.has_plain_checks = !rules.after_capture && !rules.shelters_king;
}

// A free movement may go any way.
template <class Test>
bool may_go(const Movements& movements, Test test) {
  const std::vector<Movement>& parts = Access::parts(movements);
  return std::any_of(parts.begin(), parts.end(), [&](const Movement& part) {
    return part.way == Movement::Way::free ||
           std::any_of(part.directions.begin(), part.directions.end(),
                       [&](Direction direction) { return test(part, direction); });
  });
}

// Adds what the rules give every pawn.
Fault complete_pawn(Tables& tables, const Piece& pawn, Movements& movements) {
  if (may_go(movements, [](const Movement&, Direction way) { return way.ranks() < 0; })) {
    for (Side& side : tables.sides) side.allows_pawns_on_back_rank = true;
  }
  const std::optional<int> rank = tables.rules.double_step_rank;
  if (!rank) return std::nullopt;
  const auto steps_ahead = [](const Movement& part, Direction way) {
    return part.moves && way == Direction{0, 1};
  };
  if (!may_go(movements, steps_ahead)) {
    return concat("the double step goes straight ahead, and the ", pawn.name(),
                  " does not: reset double_step_rank, and give it a first move of its own");
  }
  movements = movements + slide({0, 1}).at_most(2).move_only().from(SquareSet::rank(*rank));
  return std::nullopt;
}

Fault add_kind(Tables& tables, const PieceRef& piece) {
  const int index = static_cast<int>(tables.kinds.size());
  Kind& kind =
      tables.kinds.emplace_back(Kind{piece, piece->letter(), piece->is_pawn(), piece->is_royal()});
  for (const Color color : both_colors) kind.symbols[color] = piece->symbol(color);
  Movements movements = piece->movements();
  if (Fault fault = fault_in_kind(kind, movements, tables.squares)) return fault;
  if (Fault fault = kind.is_pawn ? complete_pawn(tables, *piece, movements) : Fault{}) return fault;

  for (const Movement& part : Access::parts(movements)) {
    if (part.way == Movement::Way::hop || part.way == Movement::Way::free) {
      tables.has_plain_checks = false;
    }
  }
  compile_movements(tables, movements, kind);
  tables.kind_by_letter[kind.letter] = static_cast<std::uint8_t>(index);
  if (kind.is_royal) tables.royal_kinds.push_back(index);
  if (kind.is_pawn) tables.pawn_kinds.push_back(index);
  return std::nullopt;
}

Fault add_kinds(Tables& tables) {
  tables.kind_by_letter.fill(Tables::no_kind);
  tables.kinds.reserve(tables.rules.pieces.size());
  for (const PieceRef& piece : tables.rules.pieces) {
    if (Fault fault = add_kind(tables, piece)) return fault;
  }
  return fault_in_roles(tables);
}

// What other positions may hold follows from what the start holds.
void learn_from_start(Tables& tables, const Board& start) {
  for (const Color color : both_colors) {
    Side& side = tables.sides[color];
    const SquareSet at_home = start.pieces(color) & side.back_rank;
    side.allows_pawns_on_back_rank |=
        at_home.intersects(pieces_of(Access::placement(start), tables.pawn_kinds));
    side.home_king = start.king(color);
    if (side.home_king)
      side.castling_rank = SquareSet::rank(side.home_king->rank()) & tables.squares;
    for (const CastlingSide wing : {CastlingSide::kingside, CastlingSide::queenside}) {
      if (const auto rook = outer_rook(start, color, wing)) side.home_rooks.insert(*rook);
    }
  }
}

// `variant` shows `tables`, which lack only what comes from the start.
Fault set_start(Tables& tables, const Variant& variant) {
  const auto because = [](std::string_view sentence) {
    return concat("its start is not sound. ", sentence.substr(0, sentence.size() - 1));
  };
  const std::string_view fen = tables.rules.start;
  const Result<Board> board = read_board(variant, fen.substr(0, longest_fen));
  if (!board) return because(board.error().message());
  learn_from_start(tables, *board);

  Warnings warnings;
  const Result<Position> start = parse_fen(variant, fen, {.warnings = &warnings});
  if (!start) return because(start.error().message());
  if (!warnings.empty()) return because(warnings.front());
  tables.start_placement = Access::placement(start->board());
  tables.start_state = Access::state(*start);
  if (start->is_insufficient_material()) return because("Neither side can win.");
  const std::optional<Outcome> ended = start->outcome();
  return ended ? because("The game is over at once. " + ended->description()) : Fault{};
}

}  // namespace

Result<Variant> Variant::create(Rules rules) {
  const auto tables = std::make_shared<Tables>();
  tables->rules = std::move(rules);
  const Variant variant{tables};

  Fault fault = fault_in_outline(tables->rules);
  if (!fault) {
    lay_out_board(*tables);
    fault = add_kinds(*tables);
  }
  if (!fault) fault = set_start(*tables, variant);
  if (!fault) return variant;
  return Error{ErrorCode::invalid_variant, concat("The variant ", quoted_excerpt(variant.name()),
                                                  " cannot be played: ", *fault, ".")};
}

const Rules& Variant::rules() const noexcept { return tables_->rules; }

PieceRef Variant::piece(char letter) const noexcept {
  const char type = detail::to_upper(letter);
  return tables_->has_kind(type) ? tables_->kind(type).piece : nullptr;
}

Position Variant::start() const {
  Board board = Board::empty(*this);
  Access::placement(board) = tables_->start_placement;
  return Access::position(board, tables_->start_state);
}

}  // namespace luft::variants
