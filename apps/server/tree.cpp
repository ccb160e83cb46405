#include "server/tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/api_error.hpp"

namespace luft::app {
namespace {

template <class Node>
Node* walk(Node* node, std::int64_t steps) {
  for (; node != nullptr && steps > 0; --steps) node = node->next_in_tree();
  return node;
}

template <class Node>
Node& walk_or_refuse(Node& root, std::int64_t index) {
  if (Node* node = walk(&root, index)) return *node;
  throw ApiError{400, "bad-request", fmt::format("The game has no node {}.", index)};
}

// An arrow or a circle that cannot be read stays in view as words, where it can be mended.
std::string with_slips_in_view(std::string_view typed) {
  std::string text{typed};
  for (const std::string_view start : {"[%cal", "[%csl"}) {
    for (std::size_t at = 0; (at = text.find(start, at)) != std::string::npos; ++at) {
      const std::size_t end = text.find(']', at);
      if (end == std::string::npos) break;
      if (PgnComment{text.substr(at, end + 1 - at)}.marks().empty()) text.insert(at + 1, " ");
      at = end;
    }
  }
  return text;
}

}  // namespace

const PgnNode& node_at(const PgnGame& record, std::int64_t index) {
  return walk_or_refuse(record.root(), index);
}

PgnNode& node_at(PgnGame& record, std::int64_t index) {
  return walk_or_refuse(record.root(), index);
}

std::int64_t index_of(const PgnGame& record, const PgnNode& node) {
  std::int64_t index = 0;
  for (const PgnNode* other = &record.root(); other != &node; other = other->next_in_tree())
    ++index;
  return index;
}

PgnNode* continuation(PgnNode& node, Move move) {
  PgnNode* child = node.next();
  while (child != nullptr && child->move() != move) child = child->alternative();
  return child;
}

PgnComment with_prose(const PgnComment& comment, std::string_view typed) {
  const PgnComment addition{with_slips_in_view(typed)};
  std::string kept;
  for (const PgnCommand& command : comment.commands()) {
    if (addition.command(command.name())) continue;
    const char* const space = command.value().empty() ? "" : " ";
    kept += fmt::format("[%{}{}{}] ", command.name(), space, command.value());
  }
  PgnComment result{kept + addition.text()};
  std::vector<BoardMark> marks = addition.marks();
  if (marks.empty()) return result;
  for (const BoardMark mark : comment.marks()) {
    if (std::ranges::find(marks, mark) == marks.end()) marks.push_back(mark);
  }
  result.set_marks(marks);
  return result;
}

}  // namespace luft::app
