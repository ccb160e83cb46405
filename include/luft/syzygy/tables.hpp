#pragma once

#include <luft/engine/tablebase.hpp>
#include <memory>
#include <string_view>

namespace luft {

/// Syzygy endgame tables. Link the CMake target `luft::syzygy`. Copies share the same open tables.
///
/// There is no answer for a position with a castling right, or if a table that it needs is missing
/// or damaged, be it only after a capture or a promotion. `wdl()` needs the .rtbw files, and
/// `probe()` the position's own .rtbz too. A table is checked when it is first needed: wholly if it
/// has up to five pieces, and else only at its ends. The files must not change while they are open.
class SyzygyTables : public Tablebase {
 public:
  /// `folders` are separated by ':', as in PATH. Fails with `unreadable_input` if one cannot be
  /// read, if a table has a length that none can have, or if there is no table at all.
  ///
  /// A process can have only one set of folders loaded. Using two by turns works, but is slow.
  static Result<SyzygyTables> open(std::string_view folders);

  [[nodiscard]] int max_pieces() const noexcept override;
  [[nodiscard]] std::optional<Wdl> wdl(const Position& position) const override;
  [[nodiscard]] std::optional<TablebaseEntry> probe(const Position& position) const override;

  /// A sentence for each damaged table that has been met so far, in that order.
  [[nodiscard]] Warnings damage() const;

 private:
  struct Impl;
  explicit SyzygyTables(std::shared_ptr<Impl> impl) noexcept : impl_(std::move(impl)) {}

  std::shared_ptr<Impl> impl_;
};

}  // namespace luft
