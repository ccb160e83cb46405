#include "common/game_record.hpp"

#include <luft/game_pgn.hpp>
#include <utility>

namespace luft::app {
namespace {

bool is_annotated_from(const PgnNode* node) {
  for (; node != nullptr; node = node->next()) {
    if (node->alternative() != nullptr || !node->nags().empty() ||
        !node->comment().prose().empty() || !node->comment_before().empty()) {
      return true;
    }
  }
  return false;
}

void end_mainline_at(PgnNode& last) {
  if (last.parent() == nullptr || !is_annotated_from(last.next())) {
    while (last.next() != nullptr) last.remove(*last.next()).value();
    return;
  }
  PgnNode& twin = *last.parent()->add(last.move().value()).value();
  twin.promote();
  std::swap(twin.comment(), last.comment());
  std::swap(twin.comment_before(), last.comment_before());
  std::swap(twin.nags(), last.nags());
}

void follow_mainline(PgnGame& record, const PgnGame& played) {
  PgnNode* node = &record.root();
  for (const PgnNode* step : played.mainline()) {
    if (node->next() == nullptr || node->next()->move() != step->move()) {
      node->add(step->move().value()).value()->promote();
      node->next()->comment() = step->comment();
    }
    node = node->next();
  }
  if (node->next() != nullptr) end_mainline_at(*node);
}

}  // namespace

void follow_game(PgnGame& record, const Game& game) {
  const PgnGame played = to_pgn_game(game);
  follow_mainline(record, played);
  // The recorded Termination tag stays, as long as the result does.
  if (record.result() == played.result()) return;
  record.set_result(played.result());
  record.remove_tag("Termination");
  if (const auto termination = played.tag("Termination")) {
    record.set_tag("Termination", *termination).value();
  }
}

}  // namespace luft::app
