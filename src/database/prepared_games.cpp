#include "database/prepared_games.hpp"

#include "database/position_index.hpp"

namespace luft::detail {

void PreparedGames::reserve_for(std::size_t pgn_bytes) {
  text_.reserve(pgn_bytes / 3);
  hashes_.reserve(pgn_bytes / 7);
}

void PreparedGames::add(const GameRecord& record, detail::TagValues tags,
                        std::span<const std::uint32_t> hashes) {
  const int plies = static_cast<int>(hashes.size()) - 1;
  Places places{
      facts_of(tags, record.result, plies), {text_.size()}, hashes_.size(), hashes.size()};
  record.append_bytes(text_);
  places.text[1] = text_.size();
  places.text[2] = text_.append(value_of(tags, "White")).size();
  places.text[3] = text_.append(value_of(tags, "Black")).size();
  hashes_.insert(hashes_.end(), hashes.begin(), hashes.end());
  games_.push_back(places);
}

void PreparedGames::add(const GameRecord& record) {
  std::vector<std::uint32_t> hashes;
  Replay replay{record};
  do {
    hashes.push_back(placement_hash(replay.position()));
  } while (replay.advance());
  TagList tags;
  record.read_tags(tags);
  add(record, tags, hashes);
}

PreparedGame PreparedGames::operator[](std::size_t index) const noexcept {
  const Places& places = games_[index];
  const auto part = [&](std::size_t place) {
    return std::string_view{text_.data() + places.text[place],
                            text_.data() + places.text[place + 1]};
  };
  return {part(0),
          places.facts,
          {part(1), part(2)},
          {hashes_.data() + places.first_hash, places.hashes}};
}

}  // namespace luft::detail
