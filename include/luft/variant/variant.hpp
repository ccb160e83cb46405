#pragma once

#include <luft/core/result.hpp>
#include <luft/variant/rules.hpp>
#include <memory>
#include <string>

namespace luft::variants {

using luft::Error;
using luft::ErrorCode;
using luft::Result;

namespace detail {
struct Tables;
}

/// A game that can be played: `Rules` that have been checked and turned into tables. It never
/// changes, is cheap to copy, and may be shared by threads. Every board, position and game holds
/// its variant, so none of them can outlive the rules or the pieces.
class Variant {
 public:
  /// Fails with `invalid_variant`, and the cause, if the rules make no sense.
  static Result<Variant> create(Rules rules);

  // There is no move, which would leave a variant without rules.
  Variant(const Variant&) = default;
  Variant& operator=(const Variant&) = default;
  ~Variant() = default;

  /// What it was made from. Copy them to make a variant of the variant.
  [[nodiscard]] const Rules& rules() const noexcept;
  /// Its name, such as "King of the Hill".
  [[nodiscard]] const std::string& name() const noexcept { return rules().name; }
  /// The kind of piece with that letter, in either case. Null if it has none.
  [[nodiscard]] PieceRef piece(char letter) const noexcept;
  /// The position in which its games start.
  [[nodiscard]] Position start() const;

  /// Whether the two are copies of one variant.
  friend bool operator==(const Variant&, const Variant&) noexcept = default;

 private:
  friend struct detail::Access;
  explicit Variant(std::shared_ptr<const detail::Tables> tables) noexcept
      : tables_(std::move(tables)) {}

  std::shared_ptr<const detail::Tables> tables_;
};

}  // namespace luft::variants
