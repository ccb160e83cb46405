#include "server/refusal_arrows.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "server/svg_diagram.hpp"

namespace luft::app {
namespace {

// "Nd5" names no origin, and "O-O" no square at all. This is the pair of squares that the rules
// refuse for the same reason, and that the text fits best.
std::optional<Step> intended_step(const Position& position, std::string_view text,
                                  const Error& error) {
  const std::string typed = detail::lower_case(text);
  const auto names = [&](Square square) {
    return typed.find(to_string(square)) != std::string::npos;
  };
  std::optional<Step> best;
  int best_fit = -1;
  for (const Square from : position.pieces(position.turn())) {
    for (const Square to : SquareSet::all()) {
      const Result<Move> move = position.find_move(from, to);
      if (move || move.error().code() != error.code() || move.error().squares() != error.squares())
        continue;
      const int fit = 4 * names(to) + 2 * (move.error().message() == error.message()) + names(from);
      if (fit <= best_fit) continue;
      best = Step{from, to};
      best_fit = fit;
    }
  }
  return best;
}

// The first square on a castling king's way that `attacker` covers.
Square covered_square(const Position& position, Square attacker, Step castling) {
  const int goal = castling.to.file() > castling.from.file() ? 6 : 2;
  Square square = castling.from;
  while (!position.attacks_from(attacker).contains(square) && square.file() != goal) {
    square = square.step({goal > square.file() ? 1 : -1, 0}).value();
  }
  return square;
}

std::optional<Step> arrow_for(const Position& position, ErrorCode code, Square culprit,
                              std::optional<Step> meant) {
  if (code == ErrorCode::pinned || code == ErrorCode::king_in_check) {
    return Step{culprit, position.king(position.turn())};
  }
  if (!meant) return std::nullopt;
  switch (code) {
    case ErrorCode::path_blocked:
    case ErrorCode::own_piece: return Step{meant->from, culprit};
    case ErrorCode::into_check: return Step{culprit, meant->to};
    case ErrorCode::castling_attacked:
      return Step{culprit, covered_square(position, culprit, *meant)};
    default: return std::nullopt;
  }
}

}  // namespace

ApiError move_refusal(const Position& position, std::string_view text, const Error& error) {
  ApiError refusal{error};
  Json& arrows = refusal.body["error"]["arrows"] = Json::array();
  if (error.squares().empty()) return refusal;
  const std::optional<Step> meant = intended_step(position, text, error);
  for (const Square culprit : error.squares()) {
    const std::optional<Step> arrow = arrow_for(position, error.code(), culprit, meant);
    if (!arrow || arrow->from == arrow->to) continue;
    arrows.push_back({{"from", to_string(arrow->from)}, {"to", to_string(arrow->to)}});
  }
  return refusal;
}

}  // namespace luft::app
