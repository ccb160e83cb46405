// The games of a selection as a list, as totals, and as PGN.
#include <algorithm>
#include <deque>
#include <luft/database/selection.hpp>

#include "database/game_search.hpp"
#include "pgn/tag_names.hpp"

namespace luft {
namespace {

using namespace detail;

using Hits = std::span<const GameSearch::Hit>;

struct ListedGame {
  std::uint64_t key;        // of a name, its first eight letters
  const std::string* name;  // only if it is longer, and is what the list is sorted by
  std::uint64_t number;
};

// `names` are those of the catalogue, folded.
ListedGame listed(const Segment& segment, GameRank rank, GameOrder order,
                  std::span<const std::string> names) {
  const CatalogueEntry& entry = segment.catalogue.entries[rank];
  const std::uint64_t number = segment.number_of(rank);
  switch (order) {
    case GameOrder::added: return {number, nullptr, number};
    case GameOrder::date: return {entry.facts.date_order(), nullptr, number};
    case GameOrder::rating: return {entry.facts.rating_sum(), nullptr, number};
    case GameOrder::result:
      return {static_cast<std::uint64_t>(entry.facts.result), nullptr, number};
    case GameOrder::plies: return {entry.facts.plies, nullptr, number};
    default: break;
  }
  const std::string& name = names[entry.players[order == GameOrder::black]];
  std::uint64_t key = 0;
  for (std::size_t at = 0; at < sizeof key; ++at) {
    key = key << 8 | static_cast<std::uint8_t>(at < name.size() ? name[at] : 0);
  }
  return {key, name.size() > sizeof key ? &name : nullptr, number};
}

bool sorts_before(const ListedGame& a, const ListedGame& b) {
  if (a.key != b.key) return a.key < b.key;
  if (a.name == nullptr || b.name == nullptr) return b.name != nullptr;
  return *a.name < *b.name;
}

// Sorts no more than what is on the page.
std::span<const ListedGame> page_of(std::vector<ListedGame>& games, const ListOptions& options) {
  const auto comes_first = [&](const ListedGame& a, const ListedGame& b) {
    if (sorts_before(a, b)) return !options.descending;
    return sorts_before(b, a) ? options.descending : a.number < b.number;
  };
  const auto skipped =
      static_cast<std::size_t>(std::min<std::uint64_t>(options.offset, games.size()));
  const std::span<ListedGame> rest = std::span{games}.subspan(skipped);
  const std::span<ListedGame> page = rest.first(std::min(options.limit, rest.size()));
  const auto begin = games.begin() + static_cast<std::ptrdiff_t>(skipped);
  const auto end = begin + std::ssize(page);
  std::nth_element(games.begin(), end, games.end(), comes_first);
  std::nth_element(games.begin(), begin, end, comes_first);
  std::sort(begin, end, comes_first);
  return page;
}

// Writes the PGN of some games as it is asked for.
struct PgnOutflow {
  std::size_t read(char* buffer, std::size_t size) {
    if (text.size() < size) {
      // The lock is not held between calls, since whoever reads may take their time.
      const SqliteTransaction reading = search->store().begin_reading();
      for (; text.size() < size && next < numbers.size(); ++next) {
        GameRecord::from_bytes(search->store().record(numbers[next])).append_pgn(text);
      }
    }
    const std::size_t count = text.copy(buffer, size);
    text.erase(0, count);
    return count;
  }

  std::shared_ptr<GameSearch> search;
  std::vector<std::uint64_t> numbers{};
  std::size_t next = 0;
  std::string text{};
};

}  // namespace

std::optional<std::string_view> GameSummary::tag(std::string_view name) const noexcept {
  const auto found = std::find_if(tags_.rbegin(), tags_.rend(), [&](const auto& pair) {
    return pair.first == canonical_tag_name(name);
  });
  if (found == tags_.rend()) return std::nullopt;
  return found->second;
}

GameSummary GameSelection::summarize(std::uint64_t number,
                                     const std::optional<PositionPattern>& position) {
  const GameRecord record = GameRecord::from_bytes(search_->store().record(number));
  TagList tags;
  record.read_tags(tags);
  GameSummary game;
  game.number_ = number;
  for (const auto& [name, value] : tags) game.tags_.emplace_back(name, value);
  game.result_ = record.result;
  game.plies_ = record.count_plies();
  const GameFacts facts = facts_of(tags, game.result_, game.plies_);
  for (const int side : {0, 1}) {
    if (facts.ratings[side] != 0) game.ratings_[side] = facts.ratings[side];
  }
  if (facts.year != 0) game.date_ = facts.date();
  if (position) {
    Replay replay{record};
    require_sound(replay.find(*position));
    game.plies_before_ = replay.ply();
    game.next_move_ = move_of(replay.position(), replay.next_code());
  }
  return game;
}

Result<GamePage> GameSelection::list(const ListOptions& options) {
  return search_->store().use<GamePage>([&] {
    std::vector<ListedGame> games;
    std::deque<std::vector<std::string>> folded_names;
    search_->run(options.position, [&](const Segment& segment, Hits hits) {
      std::vector<std::string>& names = folded_names.emplace_back();
      if (options.order == GameOrder::white || options.order == GameOrder::black) {
        for (const std::string& name : segment.catalogue.names) {
          names.push_back(search_->sieve().folded(name));
        }
      }
      for (const auto& hit : hits) games.push_back(listed(segment, hit.rank, options.order, names));
    });
    GamePage page;
    page.total_ = games.size();
    for (const ListedGame& game : page_of(games, options)) {
      page.games_.push_back(summarize(game.number, options.position));
    }
    return page;
  });
}

Result<GameStatistics> GameSelection::statistics() {
  return search_->store().use<GameStatistics>([&] {
    GameStatistics totals;
    search_->run(std::nullopt, [&](const Segment& segment, Hits hits) {
      for (const auto& hit : hits) {
        const GameFacts& facts = segment.catalogue.entries[hit.rank].facts;
        totals.tally_.add(facts.result);
        if (facts.year == 0) continue;
        totals.first_year_ = std::min<int>(totals.first_year_.value_or(facts.year), facts.year);
        totals.last_year_ = std::max<int>(totals.last_year_.value_or(facts.year), facts.year);
      }
    });
    return totals;
  });
}

Result<PlayerCounts> GameSelection::players(Color side) {
  return search_->store().use<PlayerCounts>([&] {
    PlayerCounts counts;
    search_->run(std::nullopt, [&](const Segment& segment, Hits hits) {
      for (const auto& hit : hits) {
        const CatalogueEntry& entry = segment.catalogue.entries[hit.rank];
        if (entry.facts.is_other_version) continue;
        ++counts[segment.catalogue.names[entry.players[static_cast<int>(side)]]];
      }
    });
    return counts;
  });
}

Result<PgnSource> GameSelection::source() {
  return search_->store().use<PgnSource>([&] {
    const auto outflow = std::make_shared<PgnOutflow>(PgnOutflow{search_});
    search_->run(std::nullopt, [&](const Segment& segment, Hits hits) {
      for (const auto& hit : hits) outflow->numbers.push_back(segment.number_of(hit.rank));
    });
    std::sort(outflow->numbers.begin(), outflow->numbers.end());

    // One text, or none if there is no game.
    std::optional<std::string> name;
    if (!outflow->numbers.empty()) name = search_->store().name();
    return PgnSource{[name]() mutable { return std::exchange(name, std::nullopt); },
                     [outflow](char* buffer, std::size_t size) {
                       return outflow->search->store().use<std::size_t>(
                           [&] { return outflow->read(buffer, size); });
                     }};
  });
}

std::uint64_t GameSelection::unclear_games() const noexcept { return search_->unclear_games(); }

}  // namespace luft
