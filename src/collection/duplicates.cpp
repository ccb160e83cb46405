#include <algorithm>
#include <luft/collection/duplicates.hpp>
#include <luft/core/packing.hpp>
#include <luft/notation/fen.hpp>
#include <utility>

#include "collection/game_fingerprint.hpp"
#include "core/text.hpp"

namespace luft {
namespace {

// Empty if it is missing, or only says that it is unknown.
std::string_view known(std::string_view value) {
  return value.find_first_not_of("?.- ") == std::string_view::npos ? "" : value;
}

std::string_view known_tag(detail::TagValues tags, std::string_view name) {
  return known(detail::value_of(tags, name));
}

bool names_day(std::string_view date) {
  return date.size() >= 8 && date.find('?') == std::string_view::npos;
}

// "Quay Open, 2021" is also "quay open 2021".
std::string without_case_and_marks(std::string_view name) {
  std::string bare = detail::lower_case(name);
  std::erase_if(bare, [](char c) { return c == ' ' || c == ',' || c == '\''; });
  return bare;
}

// Collections describe one game with different tags, so only those count that say which game it is.
void append_occasion(std::string& key, detail::TagValues tags) {
  const std::string_view utc_date = known_tag(tags, "UTCDate");
  const std::string_view date =
      known_tag(tags, "Date").empty() ? utc_date : known_tag(tags, "Date");
  key += without_case_and_marks(known_tag(tags, "Event"));
  key.append("\n").append(date).append("\n").append(utc_date == date ? "" : utc_date);
  const auto add = [&](std::string_view name) { key.append("\n").append(known_tag(tags, name)); };
  for (const std::string_view name : {"White", "Black", "Round", "Time", "UTCTime", "StartTime",
                                      "EndTime", "Link", "GameId", "StudyName", "ChapterName"}) {
    add(name);
  }
  if (!names_day(date)) add("EventDate");
  // On one day and in one round, two players are in one town, however it is spelled.
  const bool is_online = known_tag(tags, "Site").find("://") != std::string_view::npos;
  if (!names_day(date) || known_tag(tags, "Round").empty() || is_online) add("Site");
}

// Anything may be what names a chapter, a puzzle or a line of a repertoire.
void append_all_tags(std::string& key, detail::TagValues tags) {
  detail::TagList sorted{tags.begin(), tags.end()};
  std::erase_if(sorted,
                [](const auto& tag) { return tag.first == "Result" || known(tag.second).empty(); });
  std::sort(sorted.begin(), sorted.end());
  for (const auto& [name, value] : sorted) {
    key.append(name) += ' ';
    key.append(value) += '\n';
  }
}

void append_moves(std::string& key, std::span<const Move> moves) {
  key.resize(key.size() + 2 * moves.size());
  char* end = key.data() + key.size() - 2 * moves.size();
  for (const Move move : moves) {
    const std::uint16_t bits = pack_move(move);
    *end++ = static_cast<char>(bits);
    *end++ = static_cast<char>(bits >> 8);
  }
}

bool is_annotated(const PgnNode& node) {
  return !node.comment().empty() || !node.comment_before().empty() || !node.nags().empty() ||
         node.alternative() != nullptr;
}

void append_tree(std::string& key, const PgnGame& game) {
  for (const PgnNode* node = &game.root(); node != nullptr; node = node->next_in_tree()) {
    append_moves(key, std::array{node->move().value_or(Move{})});
    key += {node->next() != nullptr ? '>' : '.', node->alternative() != nullptr ? '(' : '.'};
    for (const PgnNag nag : node->nags()) key += '$' + std::to_string(nag);
    key.append("{").append(node->comment_before().text());
    key.append("}").append(node->comment().text()).append("}");
  }
}

bool has_annotations(const PgnGame& game) {
  const PgnNode* node = &game.root();
  while (node != nullptr && !is_annotated(*node)) node = node->next();
  return node != nullptr;
}

Fingerprint fingerprint_of(const PgnGame& game) {
  std::vector<Move> moves;
  for (const PgnNode* node = game.root().next(); node != nullptr; node = node->next()) {
    moves.push_back(node->move().value_or(Move{}));
  }
  const std::string start = to_fen(game.root().position());
  static const std::string standard_start = to_fen(Position::initial());
  return detail::game_fingerprint(detail::tags_of(game), start == standard_start ? "" : start,
                                  moves, game.result());
}

using Slot = std::array<std::uint64_t, 2>;

// Where `words` are, or else where they belong.
Slot& slot_for(std::vector<Slot>& slots, const Slot& words) {
  const std::size_t mask = slots.size() - 1;
  std::size_t place = words[1] & mask;
  while (slots[place][0] != 0 && slots[place] != words) place = (place + 1) & mask;
  return slots[place];
}

}  // namespace

Fingerprint detail::game_fingerprint(detail::TagValues tags, std::string_view other_start,
                                     std::span<const Move> mainline, PgnResult result) {
  const bool was_played = !known_tag(tags, "White").empty() && !known_tag(tags, "Black").empty() &&
                          result != PgnResult::unfinished;
  constexpr std::size_t usual_size = 512;
  std::string key;
  key.reserve(usual_size);
  was_played ? append_occasion(key, tags) : append_all_tags(key, tags);
  key.append("\t").append(other_start).append("\t").append(to_string(result));
  append_moves(key, mainline);
  return Fingerprint{key};
}

GameIdentity::GameIdentity(const PgnGame& game) : game_(fingerprint_of(game)) {
  if (!has_annotations(game)) return;
  std::string key;
  for (const std::uint64_t word : game_.words()) key += std::to_string(word) + ' ';
  append_tree(key, game);
  annotated_.emplace(key);
}

bool SeenGames::add(const GameIdentity& identity) {
  const bool is_new_game = insert(identity.game());
  return identity.annotated() ? insert(*identity.annotated()) : is_new_game;
}

bool SeenGames::insert(Fingerprint fingerprint) {
  if (4 * size_ >= 3 * slots_.size()) {
    std::vector<Slot> larger(std::max<std::size_t>(2 * slots_.size(), 16));
    for (const Slot& words : slots_) {
      if (words[0] != 0) slot_for(larger, words) = words;
    }
    slots_ = std::move(larger);
  }
  const Slot words{fingerprint.words()[0] | 1, fingerprint.words()[1]};
  if (std::exchange(slot_for(slots_, words), words) == words) return false;
  ++size_;
  return true;
}

}  // namespace luft
