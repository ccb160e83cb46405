#include "database/catalogue.hpp"

namespace luft::detail {
namespace {

constexpr std::uint8_t irregular_flag = 4;
constexpr std::uint8_t other_version_flag = 8;

void put_entry(std::string& bytes, const CatalogueEntry& entry) {
  const GameFacts& facts = entry.facts;
  for (const std::uint16_t number : {entry.offset, entry.branch, entry.players[0], entry.players[1],
                                     facts.ratings[0], facts.ratings[1], facts.plies, facts.year}) {
    put_fixed(bytes, number);
  }
  const auto flags = static_cast<std::uint8_t>(static_cast<int>(facts.result) |
                                               (facts.is_irregular ? irregular_flag : 0) |
                                               (facts.is_other_version ? other_version_flag : 0));
  for (const std::uint8_t byte : {facts.month, facts.day, entry.shared_positions, flags}) {
    put_fixed(bytes, byte);
  }
}

CatalogueEntry take_entry(ByteReader& bytes) {
  CatalogueEntry entry;
  GameFacts& facts = entry.facts;
  const auto take = [&]<class... Numbers>(Numbers&... numbers) {
    ((numbers = bytes.fixed<Numbers>()), ...);
  };
  std::uint8_t flags = 0;
  take(entry.offset, entry.branch, entry.players[0], entry.players[1], facts.ratings[0],
       facts.ratings[1], facts.plies, facts.year, facts.month, facts.day, entry.shared_positions,
       flags);
  facts.result = static_cast<PgnResult>(flags % irregular_flag);
  facts.is_irregular = (flags & irregular_flag) != 0;
  facts.is_other_version = (flags & other_version_flag) != 0;
  return entry;
}

}  // namespace

Catalogue Catalogue::from_bytes(std::string_view bytes) {
  ByteReader reader{bytes};
  const std::size_t games = reader.fixed<std::uint16_t>();
  require_sound(games > 0 && games <= most_games_in_segment);
  Catalogue catalogue;
  catalogue.entries.resize(games);
  for (CatalogueEntry& entry : catalogue.entries) entry = take_entry(reader);
  while (!reader.at_end()) {
    require_sound(catalogue.names.size() < 2 * games);
    catalogue.names.emplace_back(reader.text());
  }
  for (const CatalogueEntry& entry : catalogue.entries) {
    require_sound(entry.offset < games &&
                  std::max(entry.players[0], entry.players[1]) < catalogue.names.size());
  }
  return catalogue;
}

std::string Catalogue::to_bytes() const {
  std::string bytes;
  put_fixed(bytes, static_cast<std::uint16_t>(entries.size()));
  for (const CatalogueEntry& entry : entries) put_entry(bytes, entry);
  for (const std::string& name : names) put_text(bytes, name);
  return bytes;
}

}  // namespace luft::detail
