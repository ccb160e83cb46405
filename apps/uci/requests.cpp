#include "uci/requests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <luft/notation/fen.hpp>
#include <luft/notation/move_text.hpp>
#include <map>

namespace luft::uci {
namespace {

using std::chrono::milliseconds;
using Numbers = std::map<std::string_view, std::int64_t>;

bool takes_number(std::string_view word) {
  constexpr std::array<std::string_view, 9> keywords{
      "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"};
  return std::ranges::find(keywords, word) != keywords.end();
}

// Scripts work their times out in floating point, and send "200.0" or "1e+03".
std::optional<std::int64_t> parse_limit(std::string_view word) {
  if (const auto whole = parse_integer(word)) return whole;
  double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc{} || end != word.data() + word.size() || std::isnan(value)) return {};
  return static_cast<std::int64_t>(std::clamp(value, -1e18, 1e18));
}

void set_limits(const Numbers& numbers, Color mover, milliseconds overhead,
                SearchOptions& options) {
  const auto number = [&](std::string_view keyword) {
    const auto found = numbers.find(keyword);
    return found == numbers.end() ? std::nullopt : std::optional{found->second};
  };
  const auto count = [](std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, 1, 1000));
  };
  if (const auto depth = number("depth")) options.depth = count(*depth);
  if (const auto mate = number("mate")) options.mate = count(*mate);
  if (const auto nodes = number("nodes")) options.nodes = std::max<std::int64_t>(*nodes, 0);
  if (const auto time = number("movetime")) options.time = milliseconds{*time};

  const bool is_white = mover == Color::white;
  if (!number("wtime") && !number("btime")) return;
  // Given only the other side's clock, it moves at once and does not hang.
  options.clock = {.time_left = milliseconds{number(is_white ? "wtime" : "btime").value_or(0)},
                   .increment = milliseconds{number(is_white ? "winc" : "binc").value_or(0)},
                   .overhead = overhead};
  if (const auto moves = number("movestogo"); moves > 0) options.clock->moves_to_go = count(*moves);
}

}  // namespace

Result<GameSoFar> read_position(Words words, bool chess960, Warnings& warnings) {
  const Words setup = words_before(words, "moves");
  const bool is_standard = words_before(setup, "startpos").size() < setup.size();
  const std::string fen = is_standard ? to_fen(Position{}) : join_words(words_after(setup, "fen"));
  if (fen.empty())
    return Error{ErrorCode::invalid_fen, "Expected \"startpos\", or \"fen\" and a FEN."};
  const Result<Position> start = parse_fen(fen, {.chess960 = chess960, .warnings = &warnings});
  if (!start) return start.error();

  GameSoFar game{*start, {}, *start};
  for (const std::string_view word : words_after(words, "moves")) {
    // A null move, which interfaces use to ask what is threatened. Nothing before it can recur.
    if (word == "0000" && game.current.pass()) {
      game = {game.current, {}, game.current};
      continue;
    }
    const Result<Move> move = parse_move(game.current, word);
    if (!move) {
      return Error{move.error().code(),
                   fmt::format("Move {} ({}): {}", game.current.fullmove_number(), word,
                               move.error().message())};
    }
    game.played.push_back(*move);
    game.current.play_unchecked(*move);
  }
  return game;
}

bool GoRequest::is_open_ended() const noexcept {
  return infinite || !(options.depth || options.nodes || options.time || options.clock ||
                       options.mate || options.level || options.rating);
}

bool GoRequest::allows_book() const noexcept {
  return !is_open_ended() && !options.mate && options.moves.empty() && options.lines == 1;
}

GoRequest read_go(Words words, const Position& position, const Settings& settings,
                  Warnings& warnings) {
  GoRequest request;
  Numbers numbers;
  bool in_move_list = false;
  bool has_unreadable_limit = false;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string_view word = words[index];
    if (takes_number(word)) {
      const auto number = index + 1 < words.size() ? parse_limit(words[index + 1]) : std::nullopt;
      if (number) {
        numbers[word] = *number;
        ++index;
      } else {
        warnings.push_back(fmt::format("\"{}\" needs a number.", word));
        has_unreadable_limit = true;
      }
    } else if (word == "infinite") {
      request.infinite = true;
    } else if (word == "ponder") {
      request.ponder = true;
    } else if (word == "searchmoves") {
      in_move_list = true;
    } else if (in_move_list) {
      const Result<Move> move = parse_move(position, word);
      if (move) {
        request.options.moves.push_back(*move);
      } else {
        warnings.push_back(fmt::format("searchmoves {}: {}", word, move.error().message()));
      }
    }
  }
  set_limits(numbers, position.turn(), milliseconds{settings.move_overhead}, request.options);
  request.options.lines = settings.multi_pv;
  if (settings.level != 0) request.options.level = settings.level;
  if (settings.limit_strength != 0) request.options.rating = settings.elo;
  // Whoever gave a limit is waiting for an answer, and will send no `stop`.
  if (has_unreadable_limit && request.is_open_ended() && !request.infinite) {
    request.options.depth = 1;
  }
  return request;
}

}  // namespace luft::uci
