#include <array>
#include <luft/coach/tactics.hpp>
#include <ostream>

#include "coach/motifs.hpp"
#include "core/text.hpp"

namespace luft {

using namespace detail;

namespace {

Result<std::vector<Tactic>> tactics_of(const Position& start, std::span<const Move> line,
                                       const Step* lead_in) {
  const Result<std::vector<Step>> steps = play_line(start, line);
  if (!steps) return steps.error();
  std::vector<Tactic> found;
  for (std::size_t index = 0; index < steps->size(); index += 2) {
    const Moment moment{*steps, index, lead_in};
    add_motifs(moment, found);
    if (moment.step().after.is_checkmate()) add_mate_patterns(moment, found);
  }
  return found;
}

}  // namespace

std::string_view to_string(Theme theme) noexcept {
  constexpr std::array names{"hangingPiece",  "fork",          "skewer",       "discoveredAttack",
                             "doubleCheck",   "pin",           "trappedPiece", "capturingDefender",
                             "deflection",    "promotion",     "mate",         "backRankMate",
                             "smotheredMate", "anastasiaMate", "arabianMate",  "bodenMate",
                             "hookMate"};
  const auto index = static_cast<std::size_t>(theme);
  return index < names.size() ? names[index] : "unknown";
}

std::string theme_in_words(std::string_view name) {
  std::string words;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const char letter = name[at];
    const char before = at > 0 ? name[at - 1] : ' ';
    // "attackingF2F7" has two squares, and "superGM" one abbreviation.
    const bool starts_word = is_upper(letter) ? is_lower(before) || is_digit(before)
                                              : is_digit(letter) && is_lower(before);
    if (starts_word) words += ' ';
    words += to_lower(letter);
  }
  return words;
}

std::ostream& operator<<(std::ostream& out, Theme theme) { return out << to_string(theme); }

Result<std::vector<Tactic>> find_tactics(const Position& position, std::span<const Move> line) {
  return tactics_of(position, line, nullptr);
}

Result<std::vector<Tactic>> find_tactics(const Position& position, Move move,
                                         std::span<const Move> line) {
  Step lead_in{position, move, position};
  if (const Result<void> legal = lead_in.after.play(move); !legal) return legal.error();
  return tactics_of(lead_in.after, line, &lead_in);
}

}  // namespace luft
