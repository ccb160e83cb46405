#pragma once

#include <luft/collection/filter.hpp>
#include <luft/pgn/writer.hpp>

#include "cli/pgn/destination.hpp"
#include "cli/pgn/export_options.hpp"
#include "cli/pgn/stripping_builder.hpp"

namespace luft::app {

// What `luft pgn export` does with one chunk.
class ExportJob : public ChunkJob {
 public:
  // All four must outlive it. Only the main thread uses `destination`.
  ExportJob(const ExportOptions& options, const GameFilter& filter, const ReplacedInput& replaced,
            Destination& destination);

  bool read_game(PgnChunk& chunk) override;
  std::optional<std::size_t> last_game(std::size_t file) override;
  void deliver(const PgnChunk& chunk, std::size_t file) override;

 private:
  [[nodiscard]] PgnVisitor& consumer() noexcept;
  [[nodiscard]] std::string& text() noexcept { return writer_.text(); }
  void keep_streamed(PgnChunk& chunk);
  void write_tree(PgnChunk& chunk);
  void write_variant(PgnChunk& chunk);
  void look_for_loss(PgnChunk& chunk, bool is_wanted);
  [[nodiscard]] std::optional<std::string> loss_in_game(PgnChunk& chunk, bool is_wanted) const;

  const ExportOptions& options_;
  const GameFilter& filter_;
  const ReplacedInput& replaced_;
  Destination& destination_;
  bool streams_;
  PgnWriter writer_;
  StrippingBuilder builder_;
  FilteredVisitor filtered_;
  ExportedGames exported_;
  std::string_view unread_;  // the chunk, from the end of the last game
};

}  // namespace luft::app
