#include <algorithm>
#include <luft/core/printable.hpp>
#include <luft/pgn/game.hpp>

#include "pgn/encoding.hpp"
#include "pgn/limits.hpp"
#include "pgn/start_position.hpp"
#include "pgn/tag_names.hpp"
#include "pgn/written_result.hpp"

namespace luft {
namespace {

using namespace detail;

Variant variant_of(const Position& start) {
  return start.is_chess960() ? Variant::chess960 : Variant::standard;
}

bool agrees_with_start(std::string_view name, std::string_view value, const Position& start) {
  if (name == "Variant") return parse_variant(value) == variant_of(start);
  if (name == "SetUp") return value == "1" || start == Position::initial();
  if (name != "FEN") return true;
  const Result<Position> described = start_position(value, variant_of(start), nullptr);
  return described && *described == start;
}

bool same_content(const PgnNode& a, const PgnNode& b) {
  return a.move() == b.move() && a.comment() == b.comment() && a.nags() == b.nags() &&
         a.comment_before() == b.comment_before() &&
         (a.next() == nullptr) == (b.next() == nullptr) &&
         (a.alternative() == nullptr) == (b.alternative() == nullptr);
}

auto is_named(std::string_view name) {
  return [name](const PgnTag& tag) { return tag.name() == name; };
}

std::vector<PgnTag> by_name(std::vector<PgnTag> tags) {
  std::stable_sort(tags.begin(), tags.end(),
                   [](const PgnTag& a, const PgnTag& b) { return a.name() < b.name(); });
  return tags;
}

}  // namespace

PgnGame::PgnGame() : root_(new PgnNode{Position::initial()}) {}

PgnGame::PgnGame(const Position& start) : root_(new PgnNode{start}) { describe_start(); }

PgnGame::PgnGame(const PgnGame& other)
    : tags_(other.tags_),
      root_(new PgnNode{other.root().position()}),
      result_(other.result_),
      errors_(other.errors_),
      warnings_(other.warnings_) {
  PgnNode* copy = root_.get();
  for (const PgnNode* node = other.root_.get();;) {
    copy->comment_ = node->comment_;
    copy->comment_before_ = node->comment_before_;
    copy->nags_ = node->nags_;
    const PgnNode* const next = node->next_in_tree();
    if (next == nullptr) break;
    for (; node != next->parent_; node = node->parent_) copy = copy->parent_;
    copy = copy->add_unchecked(next->move_);
    node = next;
  }
}

PgnGame& PgnGame::operator=(const PgnGame& other) {
  if (this != &other) *this = PgnGame{other};
  return *this;
}

std::optional<std::string_view> PgnGame::tag(std::string_view name) const noexcept {
  const auto found = std::find_if(tags_.rbegin(), tags_.rend(), is_named(canonical_tag_name(name)));
  if (found == tags_.rend()) return std::nullopt;
  return found->value();
}

Result<void> PgnGame::set_tag(std::string_view name, std::string_view value) {
  if (name.empty() || name.size() > longest_pgn_word ||
      !std::all_of(name.begin(), name.end(), is_tag_name_character)) {
    return Error{
        ErrorCode::invalid_argument,
        concat(quoted_excerpt(name), " is not a tag's name: use up to 255 letters, digits and _.")};
  }
  // Copies, since the caller's views may point into the tags.
  const std::string known{canonical_tag_name(name)};
  std::string scratch;
  const std::string line{as_utf8_line(value, scratch)};
  if (!agrees_with_start(known, line, root().position())) {
    return Error{ErrorCode::invalid_argument, concat("The ", known, " tag ", quoted_excerpt(line),
                                                     " does not fit the game's start.")};
  }
  if (known == "Result") {
    const std::optional<PgnResult> result = parse_result(line);
    if (!result) {
      return Error{ErrorCode::invalid_argument,
                   concat(quoted_excerpt(line), " is not a result: use 1-0, 0-1, 1/2-1/2 or *.")};
    }
    result_ = *result;
  }
  put_tag(known, known == "Result" ? to_string(result_) : line);
  if (known == "FEN" || known == "SetUp" || known == "Variant") describe_start();
  return {};
}

void PgnGame::remove_tag(std::string_view name) {
  const std::string known{canonical_tag_name(name)};
  std::erase_if(tags_, is_named(known));
  if (known == "FEN" && root().position() == Position::initial()) {
    remove_tag("SetUp");
  } else if (known == "FEN" || known == "SetUp" || known == "Variant") {
    describe_start();
  }
}

void PgnGame::set_result(PgnResult result) {
  result_ = result;
  if (tag("Result")) put_tag("Result", to_string(result));
}

void PgnGame::put_tag(std::string_view name, std::string_view value) {
  const auto first = std::find_if(tags_.begin(), tags_.end(), is_named(name));
  if (first == tags_.end()) return tags_.push_back({name, value});
  first->value_ = value;
  tags_.erase(std::remove_if(first + 1, tags_.end(), is_named(name)), tags_.end());
}

void PgnGame::describe_start() {
  for (const StartTag& needed :
       tags_for_start(root().position(), tag("Variant").value_or(""), tag("FEN").has_value())) {
    put_tag(needed.name, needed.value);
  }
}

std::vector<const PgnNode*> PgnGame::mainline() const& {
  std::vector<const PgnNode*> nodes;
  for (const PgnNode* node = root().next(); node != nullptr; node = node->next()) {
    nodes.push_back(node);
  }
  return nodes;
}

Result<std::vector<Move>> PgnGame::mainline_moves() const {
  std::vector<Move> moves;
  for (const PgnNode* node = root().next(); node != nullptr; node = node->next()) {
    if (!node->move()) {
      return Error{ErrorCode::invalid_argument,
                   detail::concat("Ply ", moves.size() + 1, " of the mainline is a null move.")};
    }
    moves.push_back(*node->move());
  }
  return moves;
}

const PgnNode& PgnGame::last() const noexcept {
  const PgnNode* node = root_.get();
  while (node->next() != nullptr) node = node->next();
  return *node;
}

PgnNode& PgnGame::last() noexcept { return const_cast<PgnNode&>(std::as_const(*this).last()); }

bool operator==(const PgnGame& a, const PgnGame& b) {
  if (a.result_ != b.result_ || a.root().position() != b.root().position()) return false;
  const PgnNode* other = &b.root();
  for (const PgnNode* node = &a.root(); node != nullptr; node = node->next_in_tree()) {
    if (!same_content(*node, *other)) return false;
    other = other->next_in_tree();
  }
  return by_name(a.tags_) == by_name(b.tags_);
}

}  // namespace luft
