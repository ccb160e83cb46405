#pragma once

#include <unordered_map>

#include "binding.hpp"

namespace luft::python {

// A PgnGame that knows which of its nodes Python may still use. A removed node's address may come
// to another, so each that is handed out gets a serial number too.
class Record {
 public:
  explicit Record(PgnGame game) : game_(std::move(game)) {}

  [[nodiscard]] PgnGame& game() { return game_; }
  [[nodiscard]] const PgnGame& game() const { return game_; }

  std::uint64_t serial_of(const PgnNode* node) {
    return serials_.try_emplace(node, ++last_serial_).first->second;
  }
  [[nodiscard]] bool holds(const PgnNode* node, std::uint64_t serial) const {
    const auto known = serials_.find(node);
    return known != serials_.end() && known->second == serial;
  }
  // With all that follows it. It must not be the root.
  void remove(PgnNode& node) {
    for (std::vector<const PgnNode*> left{&node}; !left.empty();) {
      const PgnNode* const gone = left.back();
      left.pop_back();
      serials_.erase(gone);
      for (const PgnNode* child = gone->next(); child != nullptr; child = child->alternative())
        left.push_back(child);
    }
    node.parent()->remove(node).value();
  }

 private:
  PgnGame game_;
  std::unordered_map<const PgnNode*, std::uint64_t> serials_;
  std::uint64_t last_serial_ = 0;
};

// A start and the moves from it, copied from whatever Python gave.
struct Play {
  using Given = std::variant<Position, const Game*, const Record*>;

  explicit Play(const Given& given);

  Position start;
  std::vector<Move> moves;
  Position end;
};

}  // namespace luft::python
