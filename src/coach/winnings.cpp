#include "coach/winnings.hpp"

#include <algorithm>
#include <luft/core/exchange.hpp>

#include "coach/safety.hpp"
#include "core/text.hpp"

namespace luft::detail {
namespace {

constexpr auto knight = static_cast<std::size_t>(PieceType::knight);
constexpr auto bishop = static_cast<std::size_t>(PieceType::bishop);

// A learner cannot be asked to see further.
constexpr std::size_t longest_proof = 8;
// For more than a pawn, the board can play a longer one through.
constexpr std::size_t longest_replay = 12;

std::string counted(int number, PieceType type) {
  constexpr std::array words{"a", "two", "three", "four"};
  if (number == 1) return concat(type == PieceType::queen ? "the " : "a ", type);
  return concat(number <= 4 ? words[number - 1] : std::to_string(number), ' ', type, 's');
}

bool wins_material(const Position& position, Move move) {
  return static_exchange(position, move).value() > 0;
}

// Whether the exchanges are over after so many plies.
bool is_calm(std::span<const Step> line, std::size_t plies) {
  const Position& position = line[plies - 1].after;
  if (position.is_check()) return false;
  if (plies < line.size()) {
    const Step& next = line[plies];
    return !next.captured() && !next.move.promotion() && !next.after.is_check();
  }
  const MoveList captures = position.legal_captures();
  return position.turn() == line.front().mover() ||
         std::none_of(captures.begin(), captures.end(),
                      [&](Move move) { return wins_material(position, move); });
}

std::vector<Gain> gains_at_calms(const Position& origin, std::span<const Step> line) {
  std::vector<Gain> gains;
  for (std::size_t plies = 1; plies <= line.size(); ++plies) {
    if (is_calm(line, plies)) {
      gains.push_back({{origin, line[plies - 1].after, line.front().mover()}, plies});
    }
  }
  return gains;
}

// Whether the other side puts something where it is then taken, though no check makes it.
bool has_offer(std::span<const Step> line) {
  for (std::size_t index = 1; index + 1 < line.size(); index += 2) {
    const Step& offer = line[index];
    if (!offer.captured() && !offer.before.is_check() && line[index + 1].to() == offer.to())
      return true;
  }
  return false;
}

// For a line that comes to no calm in time, such as an attack that keeps checking or a pawn that
// runs. Whenever its side is to move and not in check it could stop, so what it has then counts.
Gain distant_gain(const Position& origin, std::span<const Step> line) {
  const auto won_after = [&](std::size_t plies) {
    return Winnings{origin, line[plies - 1].after, line.front().mover()};
  };
  for (std::size_t plies = 2; plies <= longest_replay && plies + 2 <= line.size(); plies += 2) {
    const int worth = won_after(plies).worth();
    if (worth < 2 || line[plies - 1].after.is_check()) continue;
    bool lasts = true;
    for (std::size_t later = plies + 2; later <= std::min(plies + 4, line.size()); later += 2) {
      const int then = won_after(later).worth();
      const bool is_dwarfed =
          then > 2 * worth && later <= longest_replay && later + 2 <= line.size();
      lasts = lasts && then >= std::max(2, worth - 1) && !is_dwarfed;
    }
    if (!lasts) continue;
    std::size_t shown = plies;
    while (shown > 1 && !line[shown - 1].captured() && !line[shown - 1].move.promotion()) --shown;
    return {won_after(plies), shown};
  }
  return {};
}

}  // namespace

Winnings::Winnings(const Position& before, const Position& after, Color side) {
  for (std::size_t type = 0; type < by_type_.size(); ++type) {
    const auto lead = [&](const Position& position) {
      const SquareSet pieces = position.pieces(static_cast<PieceType>(type));
      return 2 * static_cast<int>((pieces & position.pieces(side)).size()) -
             static_cast<int>(pieces.size());
    };
    by_type_[type] = lead(after) - lead(before);
  }
  while (by_type_[knight] * by_type_[bishop] < 0) {
    const int step = by_type_[knight] > 0 ? 1 : -1;
    by_type_[knight] -= step;
    by_type_[bishop] += step;
  }
}

int Winnings::worth() const noexcept {
  int sum = 0;
  for (std::size_t type = 0; type < by_type_.size(); ++type) {
    sum += by_type_[type] * detail::worth(static_cast<PieceType>(type));
  }
  return sum;
}

bool Winnings::is_just(PieceType type) const noexcept {
  decltype(by_type_) one{};
  one[static_cast<std::size_t>(type)] = 1;
  return by_type_ == one;
}

bool Winnings::includes(PieceType type) const noexcept {
  return by_type_[static_cast<std::size_t>(type)] > 0;
}

bool Winnings::includes_the_like_of(PieceType type) const noexcept {
  const bool is_minor = type == PieceType::knight || type == PieceType::bishop;
  return is_minor ? includes(PieceType::knight) || includes(PieceType::bishop) : includes(type);
}

std::string Winnings::in_words() const {
  const auto list = [&](int sign) {
    std::string text;
    for (std::size_t type = by_type_.size(); type-- > 0;) {
      if (sign * by_type_[type] <= 0) continue;
      text += (text.empty() ? "" : " and ") +
              counted(sign * by_type_[type], static_cast<PieceType>(type));
    }
    return text;
  };
  const std::string given = list(-1);
  return given.empty() ? list(1) : concat(list(1), " for ", given);
}

Gain lasting_gain(const Position& origin, std::span<const Step> line) {
  const std::vector<Gain> gains = gains_at_calms(origin, line);
  for (auto gain = gains.begin(); gain != gains.end() && gain->plies <= longest_proof; ++gain) {
    const int worth = gain->winnings.worth();
    // A pawn may come back for a piece, but little more. And a pawn is not the point of a line that
    // goes on to win a piece.
    const auto bears_out = [&](const Gain& later) {
      if (later.plies > gain->plies + 4) return true;
      const int then = later.winnings.worth();
      return then >= std::max(1, worth - 1) &&
             (later.plies > longest_proof || then < 2 * worth + 1);
    };
    // A pawn that is given for play has not been won by force.
    if (worth == 1 && has_offer(line.first(gain->plies))) break;
    if (worth > 0 && std::all_of(gain + 1, gains.end(), bears_out)) return *gain;
  }
  return distant_gain(origin, line);
}

int balance_at_first_calm(const Position& origin, std::span<const Step> line) {
  const std::vector<Gain> gains = gains_at_calms(origin, line);
  return gains.empty() ? 0 : gains.front().winnings.worth();
}

}  // namespace luft::detail
