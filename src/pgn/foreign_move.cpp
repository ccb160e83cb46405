#include "pgn/foreign_move.hpp"

#include <array>
#include <functional>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace luft::detail {
namespace {

// In the order of Language.
constexpr std::array<std::string_view, 6> language_names{"english", "german",  "french",
                                                         "spanish", "italian", "dutch"};

bool is_garbled(const Result<Move>& move) {
  return !move && move.error().code() == ErrorCode::invalid_notation;
}

}  // namespace

Result<Move> parse_pgn_move(const Position& position, std::string_view text, Language language) {
  const auto parse_in = [&](Language letters) {
    return parse_move(position, text, {.language = letters, .strict_case = true});
  };
  Result<Move> move = parse_in(language);
  // P is a pawn to some, and a knight to the Dutch. R is a rook, or the king of Romance languages.
  const bool may_be_foreign = move ? text.starts_with('P') && move->piece() == PieceType::pawn
                                   : is_garbled(move) || text.find_first_of("PR") == 0;
  if (!may_be_foreign) return move;

  const auto languages_where = [&](auto fits) {
    std::string names;
    for (std::size_t index = 0; index < language_names.size(); ++index) {
      if (!fits(parse_in(static_cast<Language>(index)))) continue;
      names += concat(names.empty() ? "" : " or ", language_names[index]);
    }
    return names;
  };
  std::string names = languages_where(
      [&](const Result<Move>& other) { return other && !(move && *move == *other); });
  if (names.empty() && is_garbled(move)) names = languages_where(std::not_fn(is_garbled));
  if (names.empty()) return move;
  const std::string hint = concat(" For other piece letters, use --language ", names, ".");
  if (!move && !is_garbled(move)) {
    return Error{move.error().code(), move.error().message() + hint, move.error().squares()};
  }
  return Error{ErrorCode::invalid_notation,
               concat(quoted(text), " is a move in another language.", hint)};
}

}  // namespace luft::detail
