#include "engine/threats.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <utility>

#include "engine/engine_support.hpp"
#include "engine/pruning.hpp"

namespace luft::test {
namespace {

using detail::Threat;
using ThreatAgainst = std::optional<std::pair<Threat, Color>>;

ThreatAgainst threat_on(const Position& position, Square square) {
  const auto threats = detail::Threats::in(detail::Access::state(position));
  if (!detail::has(threats.squares(), square.index())) return std::nullopt;
  return std::pair{threats.at(square.index()), threats.victim_at(square.index())};
}

TEST(NetworkThreats, AreOfSixKinds) {
  const auto expect = [](std::string_view text, Square square, ThreatAgainst threat) {
    EXPECT_EQ(threat_on(fen(text), square), threat) << text;
  };
  expect("7k/8/8/3p4/8/8/8/K2R4 w", "d5"_sq, {{Threat::hanging_pawn, Color::black}});
  expect("3r3k/8/8/3p4/8/8/8/K2R4 w", "d5"_sq, {{Threat::guarded_pawn, Color::black}});
  expect("7k/8/4p3/3p4/8/8/8/K2R4 w", "d5"_sq, std::nullopt);
  expect("3r3k/8/8/3N4/8/8/8/K7 w", "d5"_sq, {{Threat::hanging_piece, Color::white}});
  expect("3r3k/8/8/3N4/8/8/8/K2R4 w", "d5"_sq, {{Threat::guarded_piece, Color::white}});
  expect("3r3k/8/8/3Q4/4P3/8/8/K7 w", "d5"_sq, {{Threat::fleeing_piece, Color::white}});
  expect("7k/8/8/8/8/8/8/K2R4 w", "d8"_sq, {{Threat::safe_check, Color::black}});
  expect("7k/8/8/4N3/8/8/8/K7 w", "f7"_sq, {{Threat::safe_check, Color::black}});
  expect("7k/4b3/8/8/8/8/8/K7 w", "f6"_sq, {{Threat::safe_check, Color::white}});
  expect("7k/8/8/3q4/8/8/8/K7 w", "a5"_sq, {{Threat::safe_check, Color::white}});
  expect("7k/8/8/3q4/8/8/8/K7 w", "a2"_sq, std::nullopt);
  expect("7k/5n2/8/8/8/8/8/K2R4 w", "d8"_sq, std::nullopt);
}

// By the definitions, one square at a time.
ThreatAgainst threat_to_piece(const Position& position, Square square, ColoredPiece piece) {
  constexpr std::array worth{1, 3, 3, 5, 9, 99};
  const auto least_worth = [&](Color color) {
    std::optional<int> least;
    for (const Square from : position.attackers(square, color)) {
      const int its = worth.at(detail::index_of(position.piece_at(from).value().type()));
      least = std::min(least.value_or(its), its);
    }
    return least;
  };
  const std::optional<int> attacker = least_worth(opposite(piece.color()));
  const std::optional<int> defender = least_worth(piece.color());
  if (!attacker || piece.type() == PieceType::king) return std::nullopt;
  if (*attacker < worth.at(detail::index_of(piece.type())))
    return {{Threat::fleeing_piece, piece.color()}};
  if (defender == 1) return std::nullopt;
  if (piece.type() == PieceType::pawn) {
    return {{defender ? Threat::guarded_pawn : Threat::hanging_pawn, piece.color()}};
  }
  return {{defender ? Threat::guarded_piece : Threat::hanging_piece, piece.color()}};
}

TEST(NetworkThreats, AgreeWithEachPiecesAttackersOverRandomGames) {
  play_random_games(5, 10, [](const Position& position, Move /*move*/) {
    for (const Square square : position.pieces()) {
      ASSERT_EQ(threat_on(position, square),
                threat_to_piece(position, square, position.piece_at(square).value()))
          << to_fen(position) << ' ' << square;
    }
  });
}

TEST(KingInDanger, HasAtMostOneFlightAndFacesACheckThatOnlyItDefendsAgainst) {
  const auto is_in_danger = [](std::string_view text) {
    const Position position = fen(text);
    return detail::is_king_in_danger(detail::Access::state(position));
  };
  EXPECT_TRUE(is_in_danger("7k/6pp/8/8/8/8/8/K2R4 b"));
  EXPECT_FALSE(is_in_danger("7k/6pp/8/8/8/8/8/K2R4 w"));
  EXPECT_FALSE(is_in_danger("7k/6p1/8/8/8/8/8/K2R4 b"));     // two flights
  EXPECT_TRUE(is_in_danger("7k/6p1/8/8/8/8/2B5/K2R4 b"));    // one of them attacked
  EXPECT_FALSE(is_in_danger("7k/4b1pp/8/8/8/8/8/K2R4 b"));   // d8 is defended
  EXPECT_TRUE(is_in_danger("3n3k/6pp/8/8/8/8/8/K2R4 b"));    // the check is a capture
  EXPECT_TRUE(is_in_danger("5rk1/5p1p/5PpQ/8/8/8/8/K7 b"));  // only the king defends g7
}

}  // namespace
}  // namespace luft::test
