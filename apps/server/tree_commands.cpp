#include <limits>

#include "common/typed_move.hpp"
#include "server/commands.hpp"
#include "server/position_json.hpp"
#include "server/tree.hpp"

namespace luft::app {
namespace {

// A copy of a game's tree, while a command changes it.
struct TreeEdit {
  PgnGame pgn;
  GameKind kind;

  // The mainline of a game is history, and analysis leaves it alone.
  [[nodiscard]] bool was_played(const PgnNode& node) const {
    return kind == GameKind::game && index_of(pgn, node) <= std::ssize(pgn.mainline());
  }
};

// PGN can only go on from the last move by repeating it in a variation.
PgnNode& variation_repeating(PgnNode& last) {
  if (last.parent() == nullptr) {
    throw ApiError{422, "not-begun", "A game has no variations before its first move."};
  }
  for (PgnNode* other = last.alternative(); other != nullptr; other = other->alternative()) {
    if (other->move() == last.move()) return *other;
  }
  return *last.parent()->add(last.move().value()).value();
}

PgnNode& add_move_after(TreeEdit& edit, PgnNode& node, const std::string& text) {
  const Result<Move> move = parse_typed_move(node.position(), text, Language::english, node.move());
  if (!move) throw move_refusal(node.position(), move.error());
  PgnNode& branch =
      &node == &edit.pgn.last() && edit.was_played(node) ? variation_repeating(node) : node;
  PgnNode* known = continuation(branch, *move);
  return known != nullptr ? *known : *branch.add(*move).value();
}

PgnNode& add_variation(TreeEdit& edit, PgnNode& node, const RequestBody& body) {
  if (!body.has("moves")) return add_move_after(edit, node, body.text("move"));
  PgnNode* last = &node;
  for (const std::string& text : body.texts("moves")) last = &add_move_after(edit, *last, text);
  return *last;
}

// Read back from a file, a comment before any other move would be the one after the move before it.
bool can_have_comment_before(const PgnNode& node) {
  const PgnNode* const parent = node.parent();
  if (parent == nullptr) return false;
  const bool follows_variations =
      parent->alternative() != nullptr && parent->parent()->next() == parent;
  return parent->next() != &node || follows_variations;
}

PgnNode& set_comment(TreeEdit& /*edit*/, PgnNode& node, const RequestBody& body) {
  const bool is_before = body.flag("before");
  if (is_before && !can_have_comment_before(node) && node.comment_before().empty()) {
    throw ApiError{400, "bad-request", "Only a variation's first move has a comment before it."};
  }
  PgnComment& comment = is_before ? node.comment_before() : node.comment();
  comment = with_prose(comment, body.text("text"));
  return node;
}

PgnNode& set_marks(TreeEdit& /*edit*/, PgnNode& node, const RequestBody& body) {
  node.comment().set_marks(marks_in(body));
  return node;
}

PgnNode& set_glyphs(TreeEdit& /*edit*/, PgnNode& node, const RequestBody& body) {
  if (node.parent() == nullptr) throw ApiError{400, "bad-request", "Only a move has glyphs."};
  node.nags().clear();
  for (const std::int64_t nag : body.numbers("nags", 0, std::numeric_limits<PgnNag>::max())) {
    node.nags().push_back(static_cast<PgnNag>(nag));
  }
  return node;
}

// Once the variation that repeated a game's last move is the mainline, the two are one move.
void absorb_twin(PgnNode& move, PgnNode& twin) {
  if (twin.move() != move.move() || twin.next() != nullptr) return;
  move.comment() = PgnComment{twin.comment().text() + ' ' + move.comment().text()};
  move.comment_before().append(twin.comment_before().text());
  if (move.nags().empty()) move.nags() = twin.nags();
  move.parent()->remove(twin).value();
}

PgnNode& promote_line(TreeEdit& edit, PgnNode& node, const RequestBody& /*body*/) {
  PgnNode* first = &node;
  while (first->parent() != nullptr && first->parent()->next() == first) first = first->parent();
  if (first->parent() == nullptr) return node;
  PgnNode* main = first->parent()->next();
  const bool main_stays = edit.was_played(*main);
  first->promote();
  if (main_stays) {
    main->promote();
  } else {
    absorb_twin(*first, *main);
    if (!can_have_comment_before(*first)) {
      first->parent()->comment().append(std::exchange(first->comment_before(), {}).text());
    }
  }
  return node;
}

PgnNode& delete_line(TreeEdit& edit, PgnNode& node, const RequestBody& /*body*/) {
  PgnNode* parent = node.parent();
  if (parent == nullptr || edit.was_played(node)) {
    throw ApiError{422, "mainline",
                   "The moves that were played can be taken back, but not deleted."};
  }
  parent->remove(node).value();
  return *parent;
}

// Returns the node to show afterwards.
using TreeCommand = PgnNode& (*)(TreeEdit&, PgnNode&, const RequestBody&);

constexpr std::array<std::pair<std::string_view, TreeCommand>, 6> tree_commands{{
    {"variation", add_variation},
    {"comment", set_comment},
    {"marks", set_marks},
    {"glyphs", set_glyphs},
    {"promote", promote_line},
    {"delete", delete_line},
}};

}  // namespace

std::optional<Json> run_tree_command(Session& session, std::string_view name,
                                     const RequestBody& body) {
  for (const auto& command : tree_commands) {
    if (command.first != name) continue;
    std::int64_t selected = 0;
    Json state = session.change(body.number("version"), [&](LiveGame& live) {
      TreeEdit edit{live.pgn(), live.record().kind()};
      selected =
          index_of(edit.pgn, command.second(edit, node_at(edit.pgn, body.number("node")), body));
      value_or_refuse(live.revise(std::move(edit.pgn)));
    });
    state["selected"] = selected;
    return state;
  }
  return std::nullopt;
}

}  // namespace luft::app
