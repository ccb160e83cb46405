#pragma once

#include <gmock/gmock.h>

#include <luft/notation/fen.hpp>
#include <luft/pgn/reader.hpp>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace luft::test {

using detail::concat;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline std::vector<PgnGame> games_in(const std::string& text, const PgnOptions& options = {}) {
  std::vector<PgnGame> games;
  PgnReader reader = PgnReader::from_text(text, options);
  while (auto game = reader.next()) games.push_back(std::move(*game));
  return games;
}

inline PgnGame one_game(const std::string& text, const PgnOptions& options = {}) {
  std::vector<PgnGame> games = games_in(text, options);
  EXPECT_EQ(games.size(), 1U) << text.substr(0, 200);
  return games.at(0);
}

// What the writer makes of the moves, on one line.
inline std::string movetext(const PgnGame& game) {
  std::string text = to_pgn(game);
  text = text.substr(text.find("\n\n") + 2);
  std::ranges::replace(text, '\n', ' ');
  return text.substr(0, text.size() - 2);
}

// Each game's movetext, followed by its errors as " <line:column code>".
inline std::vector<std::string> reading(const std::string& text, const PgnOptions& options = {}) {
  std::vector<std::string> lines;
  for (const PgnGame& game : games_in(text, options)) {
    lines.push_back(movetext(game));
    for (const PgnProblem& error : game.errors()) {
      lines.back() += concat(" <", error.line(), ":", error.column(), " ", error.code(), ">");
    }
  }
  return lines;
}

inline std::string repeated(std::string_view part, std::size_t times) {
  std::string text;
  while (times-- > 0) text += part;
  return text;
}

}  // namespace luft::test
