#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "database/game_facts.hpp"
#include "database/record.hpp"

namespace luft::detail {

// A game's record, with what its segment needs of it.
struct PreparedGame {
  std::string_view record;
  GameFacts facts;
  std::array<std::string_view, 2> players;
  std::span<const std::uint32_t> hashes;  // `placement_hash()` of each position of the mainline
};

// The memory of some such games, end to end.
class PreparedGames {
 public:
  // Room for the games of so many bytes of ordinary PGN, which spares copying them as they come.
  void reserve_for(std::size_t pgn_bytes);
  void add(const GameRecord& record, detail::TagValues tags, std::span<const std::uint32_t> hashes);
  // For a game that has been stored, and must be replayed.
  void add(const GameRecord& record);

  [[nodiscard]] std::size_t size() const noexcept { return games_.size(); }
  // Valid until a game is added.
  [[nodiscard]] PreparedGame operator[](std::size_t index) const noexcept;

 private:
  struct Places {
    GameFacts facts;
    std::array<std::size_t, 4> text;  // where the record starts, each name, and what follows
    std::size_t first_hash;
    std::size_t hashes;
  };

  std::string text_;
  std::vector<std::uint32_t> hashes_;
  std::vector<Places> games_;
};

}  // namespace luft::detail
