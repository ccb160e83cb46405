#include "pgn/word.hpp"

#include <algorithm>
#include <luft/notation/move_text.hpp>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "notation/words.hpp"
#include "pgn/encoding.hpp"
#include "pgn/limits.hpp"

namespace luft::detail {
namespace {

struct Sign {
  std::string_view text;
  PgnNag nag;
};

// A sign comes before any that it ends with.
constexpr Sign signs[] = {
    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},   {"!", 1},    {"?", 2},    {"‼", 3},
    {"⁇", 4},    {"⁉", 5},    {"⁈", 6},    {"□", 7},    {"+--", 20}, {"--+", 21}, {"+/=", 14},
    {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+=", 14},  {"=+", 15},  {"+-", 18},  {"-+", 19},
    {"=/∞", 44}, {"=∞", 44},  {"∞/=", 44}, {"~/=", 44}, {"=/=", 10}, {"=", 10},   {"∞", 13},
    {"~", 13},   {"⩲", 14},   {"⩱", 15},   {"±", 16},   {"∓", 17},   {"⨀", 22},   {"⊙", 22},
    {"○", 26},   {"⟳", 32},   {"↑", 36},   {"→", 40},   {"⇆", 132},  {"⇄", 132},  {"⊕", 138},
    {"∆", 140},  {"Δ", 140},  {"∇", 141},  {"⌓", 142},  {"≤", 143},
};

bool is_among(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, text) != words.end();
}

bool ends_word(const PgnText& text, const char* at) {
  if (is_blank(*at)) return true;
  switch (*at) {
    case '{':
    case '}':
    case '(':
    case ')':
    case '[':
    case ';':
    case '$':
    case ',':
    case '*': return true;
    default: return is_wide(*at) && text.wide_space_size(at) != 0;
  }
}

const char* skip_character(const PgnText& text, const char* at) {
  if (!is_wide(*at)) return at + 1;
  std::string_view rest{at, text.end};
  take_any_character(rest);
  return rest.data();
}

const char* find_word_end(const PgnText& text, const char* begin) {
  if (*begin == '*') return begin + 1;
  const char* at = skip_character(text, begin);
  while (!ends_word(text, at)) at = skip_character(text, at);
  const bool brackets_promotion =
      at[0] == '(' && is_upper(at[1]) && at[2] == ')' && (at[-1] == '1' || at[-1] == '8');
  if (brackets_promotion) {
    for (at += 3; !ends_word(text, at);) at = skip_character(text, at);
  }
  return at;
}

std::string plain(std::string_view raw) {
  if (is_ascii(raw)) return std::string{raw};
  std::string scratch;
  return plain_punctuation(as_utf8_line(raw, scratch));
}

const char* skip_dots(const PgnText& text, const char* at) {
  while (*at == '.' || (is_wide(*at) && plain({at, skip_character(text, at)}) == "...")) {
    at = skip_character(text, at);
  }
  return at;
}

// Also "1 - 0", which is up to three words.
bool take_result(const PgnText& text, Word& word) {
  std::string joined = word.text;
  if (joined.ends_with("-0.") || joined.ends_with("-1.") || joined.ends_with("/2."))
    joined.pop_back();
  std::optional<PgnResult> result = parse_result(joined);
  for (const char* at = word.end; is_among(joined, {"1", "0", "1/2", "1-", "0-", "1/2-"});) {
    const char* const next = text.skip_indent(at);
    if (ends_word(text, next)) break;
    at = find_word_end(text, next);
    joined += plain({next, at});
    if (const auto longer = parse_result(joined); longer && joined.size() > word.text.size()) {
      result = longer;
      word.end = at;
    }
  }
  word.result = result.value_or(PgnResult::unfinished);
  return result.has_value();
}

void take_signs(Word& word) {
  const auto ends_text = [&](const Sign& sign) { return word.text.ends_with(sign.text); };
  for (const Sign* sign = nullptr;
       (sign = std::ranges::find_if(signs, ends_text)) != std::end(signs);) {
    word.nags.insert(word.nags.begin(), sign->nag);
    word.text.resize(word.text.size() - sign->text.size());
  }
  // In "e4!+" the check comes last.
  const std::size_t check = word.text.find_last_not_of("+#") + 1;
  if (check > 0 && check < word.text.size() &&
      is_among(word.text.substr(check - 1, 1), {"!", "?"})) {
    word.text.resize(check);
    take_signs(word);
  }
  if (is_among(word.text, {"N", "TN"}) && word.nags.empty()) word.nags.push_back(146);
}

Word::Kind classify(const PgnText& text, const char* begin, Word& word) {
  const bool is_numeric = !word.text.empty() && (is_digit(word.text[0]) || word.text[0] == '*');
  if (is_numeric && take_result(text, word)) return Word::Kind::result;

  if (!is_among(word.text, {"00", "000", "0000"})) {
    const char* digits_end = begin;
    while (is_digit(*digits_end)) ++digits_end;
    const char* const dots_end = skip_dots(text, digits_end);
    if (dots_end > digits_end || dots_end == word.end || (is_numeric && is_letter(*dots_end))) {
      word.end = std::max(dots_end, skip_character(text, begin));
      return digits_end > begin ? Word::Kind::number : Word::Kind::filler;
    }
  }

  take_signs(word);
  // A word processor makes one long dash of two short ones.
  const bool is_long_dash = word.text == "-" && is_wide(*begin);
  if (is_long_dash || is_among(word.text, {"--", "Z0", "0000", "@@@@", "null"})) {
    return Word::Kind::null_move;
  }
  // At the very end, an "N" is what is left of a knight's move.
  const bool is_novelty = word.text == "TN" || (word.text == "N" && word.end != text.end);
  const bool says_nothing = is_among(word.text, {"", "+", "++", "#", "e.p.", "e.p", "ep"});
  return is_novelty || says_nothing ? Word::Kind::filler : Word::Kind::move;
}

}  // namespace

bool Word::looks_like_move() const {
  if (kind != Kind::move) return false;
  std::string move = text;
  if (is_upper(move[0]) && move[0] != 'O') move[0] = 'K';
  const Result<Move> parsed = parse_move(Position::initial(), move, {.strict_case = true});
  return parsed || parsed.error().code() != ErrorCode::invalid_notation;
}

Word read_word(const PgnText& text, const char* at) {
  Word word;
  word.end = find_word_end(text, at);
  const std::string_view raw{at, word.end};
  word.text = plain(raw.substr(0, longest_pgn_word));
  word.kind = raw.size() > longest_pgn_word ? Word::Kind::too_long : classify(text, at, word);
  return word;
}

std::optional<PgnResult> parse_result(std::string_view text) {
  if (is_among(text, {"1-0", "1:0", "1-O", "1--0"})) return PgnResult::white_wins;
  if (is_among(text, {"0-1", "0:1", "O-1", "0--1"})) return PgnResult::black_wins;
  if (is_among(text, {"1/2-1/2", "1/2", "1/2:1/2", "1/2--1/2", "0.5-0.5"})) return PgnResult::draw;
  if (text == "*") return PgnResult::unfinished;
  if (is_ascii(text) && text.find(' ') == std::string_view::npos) return std::nullopt;
  std::string squeezed = plain_punctuation(text);
  std::erase(squeezed, ' ');
  return is_ascii(squeezed) ? parse_result(squeezed) : std::nullopt;
}

std::optional<PgnNag> nag_for_sign(std::string_view sign) noexcept {
  const Sign* const found = std::ranges::find(signs, sign, &Sign::text);
  return found != std::end(signs) ? std::optional{found->nag} : std::nullopt;
}

}  // namespace luft::detail
