#pragma once

#include <luft/model/game.hpp>
#include <luft/openings/opening_table.hpp>
#include <luft/pgn/game.hpp>
#include <memory>

namespace luft::app {

// Lichess's list of openings. web/opening_names.js writes the definition.
std::string_view opening_list();

// Read when it is first asked for.
inline const std::shared_ptr<const OpeningTable>& opening_names() {
  static const auto table =
      std::make_shared<const OpeningTable>(OpeningTable::parse(opening_list()).value());
  return table;
}

inline std::optional<Opening> opening_of(const Game& game) {
  return opening_names()->opening_of(game.start_position(), game.moves());
}

// Variations are too many to show a habit, so games go by the name before the colon.
inline std::string opening_family(const PgnGame& record) {
  const std::optional<Opening> opening = opening_names()->opening_of(record.last());
  return opening ? opening->name().substr(0, opening->name().find(':')) : "";
}

// "B90 Sicilian Defense: Najdorf Variation"
inline std::string opening_title(const Opening& opening) {
  return opening.eco() + ' ' + opening.name();
}

}  // namespace luft::app
