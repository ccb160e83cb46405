#include "database/segment_writer.hpp"

#include <future>

namespace luft::detail {
namespace {

void put_fingerprint(std::string& fingerprints, Fingerprint fingerprint) {
  for (const std::uint64_t word : fingerprint.words()) put_fixed(fingerprints, word);
}

}  // namespace

std::size_t SegmentWriter::write(std::vector<PreparedGame> games,
                                 std::span<const GameIdentity> identities) {
  SqliteTransaction transaction = store_.begin_writing();
  const GameStore::Extent last = store_.last_segment();
  catch_up(last);

  std::size_t added = 0;
  std::string fingerprints;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const GameIdentity& identity = identities[index];
    const bool is_new_game = seen_.add({identity.game(), {}});
    if (!(identity.annotated() ? seen_.add(identity) : is_new_game)) continue;
    games[added] = games[index];
    games[added++].facts.is_other_version = !is_new_game;
    put_fingerprint(fingerprints, identity.game());
    if (identity.annotated()) put_fingerprint(fingerprints, *identity.annotated());
  }
  if (added == 0) return 0;
  games.resize(added);

  const PreparedGames earlier = games_to_join(last, added);
  games.insert(games.begin(), earlier.size(), {});
  if (earlier.size() > 0) {
    for (const CatalogueEntry& entry : store_.segment(last.first)->catalogue.entries) {
      games[entry.offset] = earlier[entry.offset];
      games[entry.offset].facts = entry.facts;
    }
  }
  std::future<SegmentBytes> segment =
      std::async(std::launch::async, [&] { return build_segment(games); });
  store_.write_records(last.end(), std::span{games}.last(added));
  known_ = {last.end() - earlier.size(), games.size()};
  store_.read_fingerprints(known_.first, [&](std::string_view old) { fingerprints += old; });
  store_.write_segment(known_, segment.get(), fingerprints);
  transaction.commit();
  return added;
}

// Learns of the games that were there before, or that another program has added meanwhile.
void SegmentWriter::catch_up(GameStore::Extent last) {
  if (last.end() == known_.end()) return;
  store_.read_fingerprints(known_.first, [&](std::string_view fingerprints) {
    for (ByteReader reader{fingerprints}; !reader.at_end();) {
      const auto first_word = reader.fixed<std::uint64_t>();
      seen_.add({Fingerprint::from_words({first_word, reader.fixed<std::uint64_t>()}), {}});
    }
  });
  known_ = last;
}

// Every question visits every segment, so a small last one is made anew with the new games.
PreparedGames SegmentWriter::games_to_join(GameStore::Extent last, std::size_t new_games) {
  constexpr std::size_t small_part = 8;
  if (last.size >= most_games_in_segment / small_part ||
      last.size + new_games > most_games_in_segment) {
    return {};
  }
  PreparedGames games;
  std::size_t bytes = 0;
  for (std::uint64_t number = last.first; number < last.end(); ++number) {
    const std::string_view record = store_.record(number);
    if ((bytes += record.size()) > most_bytes_in_segment / small_part) return {};
    games.add(GameRecord::from_bytes(record));
  }
  return games;
}

}  // namespace luft::detail
