#pragma once

#include <cstdint>
#include <iosfwd>
#include <luft/core/position.hpp>
#include <luft/core/stop_token.hpp>
#include <string_view>
#include <utility>
#include <vector>

namespace luft {

/// Whether a side can still mate, with all the help that its opponent could give.
enum class Verdict : std::uint8_t {
  winnable,      ///< some series of legal moves ends with its mate
  unwinnable,    ///< none does
  undetermined,  ///< the search ran out of nodes
};

/// "winnable", "unwinnable" or "undetermined".
[[nodiscard]] std::string_view to_string(Verdict verdict) noexcept;

/// Writes `to_string(verdict)`.
std::ostream& operator<<(std::ostream& out, Verdict verdict);

/// How hard `winnability()` tries.
struct WinnabilityOptions {
  /// At most this many positions are looked at. Each takes about 55 bytes, and more than 16 million
  /// count as that many.
  std::uint64_t nodes = 2'000'000;
  /// Ends the search from any thread, as if the nodes had run out.
  StopToken stop{};
};

class Winnability;

/// Whether `color` can still mate (FIDE 5.2.2 and 6.9), leaving the fifty-move and repetition rules
/// aside. A verdict is never wrong, and the same call always gives the same answer.
[[nodiscard]] Winnability winnability(const Position& position, Color color,
                                      const WinnabilityOptions& options = {});

/// A verdict, with its proof if that is a line.
class Winnability {
 public:
  /// The answer.
  [[nodiscard]] Verdict verdict() const noexcept { return verdict_; }
  /// If winnable, legal moves that end with that side's mate: none if it has mated already. There
  /// may be a shorter line. Otherwise empty.
  [[nodiscard]] const std::vector<Move>& line() const& noexcept { return line_; }
  [[nodiscard]] std::vector<Move> line() && { return line_; }

 private:
  friend Winnability winnability(const Position&, Color, const WinnabilityOptions&);
  Winnability(Verdict verdict, std::vector<Move> line)
      : verdict_(verdict), line_(std::move(line)) {}

  Verdict verdict_;
  std::vector<Move> line_;
};

/// The quick form, cheap enough for every move. True means that neither side can mate: for lack of
/// material, behind locked pawns, in stalemate, or after a few forced moves. False proves nothing.
[[nodiscard]] bool is_plainly_dead(const Position& position) noexcept;

}  // namespace luft
