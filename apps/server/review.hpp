#pragma once

#include <luft/pgn/node.hpp>
#include <memory>
#include <optional>
#include <string_view>

#include "server/streams.hpp"

// A review is kept in the game's PGN: an %eval for each move, and for an error its glyph, the
// better line as a variation, and a command such as [%review blunder Nf3].
namespace luft::app {

struct Verdict {
  std::string_view judgement;
  Move better;
};

// What a review has said of the move that leads to `node`.
std::optional<Verdict> verdict_on(const PgnNode& node);

// Emits its progress, and then the reviewed game. One that is stopped changes nothing.
Search review_of(std::shared_ptr<Session> session);

}  // namespace luft::app
