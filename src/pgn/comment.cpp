#include <algorithm>
#include <cstdlib>
#include <luft/core/printable.hpp>
#include <luft/pgn/comment.hpp>
#include <utility>

#include "core/text.hpp"
#include "pgn/encoding.hpp"

namespace luft {
namespace {

using namespace detail;
using std::chrono::milliseconds;

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view color_letters = "GRYB";

struct Command {
  std::string_view whole;  // with its brackets
  std::string_view name;
  std::string_view operands;
};

std::vector<Command> commands_in(std::string_view text) {
  std::vector<Command> commands;
  for (std::size_t close = 0; (close = text.find(']', text.find("[%"))) != npos;) {
    const std::size_t open = text.rfind("[%", close);  // one that is never closed is no command
    const std::string_view inside = text.substr(open + 2, close - open - 2);
    const std::string_view name = inside.substr(0, inside.find(' '));
    commands.push_back(
        {text.substr(open, close + 1 - open), name, trimmed(inside.substr(name.size()))});
    text.remove_prefix(close + 1);
  }
  return commands;
}

// `text` with `replacement` for the first command of that name, and without the others. An empty
// name stands for every command.
std::string replaced(std::string_view text, std::string_view name, std::string replacement) {
  std::string result;
  for (const Command& command : commands_in(text)) {
    if (!name.empty() && command.name != name) continue;
    const auto before = static_cast<std::size_t>(command.whole.data() - text.data());
    result += concat(text.substr(0, before), " ", std::exchange(replacement, {}), " ");
    text.remove_prefix(before + command.whole.size());
  }
  std::string scratch;
  return std::string{as_comment_text(result += concat(text, " ", replacement), scratch)};
}

bool has_bracket(std::string_view text) { return text.find_first_of("[]{}") != npos; }

bool is_command_name(std::string_view name) {
  const auto is_visible = [](char c) { return c > ' ' && c <= '~'; };
  return !name.empty() && name[0] != '%' && !has_bracket(name) &&
         std::all_of(name.begin(), name.end(), is_visible);
}

// For the values that are made here, which cannot be refused. An empty one removes the command.
void set_or_remove(PgnComment& comment, std::string_view name, std::string_view value) {
  comment.set_command(name, value.empty() ? std::nullopt : std::optional{value}).value();
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return trimmed(part);
}

// "1.5" in thousandths is 1500. Further digits are cut off.
std::optional<std::int64_t> parse_thousandths(std::string_view text) {
  const std::string_view whole = take_until(text, '.');
  const std::optional<int> units = whole.empty() && !text.empty() ? 0 : parse_count(whole);
  if (!units || !std::all_of(text.begin(), text.end(), is_digit)) return std::nullopt;
  std::int64_t total = *units;
  for (std::size_t place = 0; place < 3; ++place)
    total = 10 * total + (place < text.size() ? text[place] - '0' : 0);
  return total;
}

// "1:02:03.5", "2:03" or "123.5".
std::optional<milliseconds> parse_time(std::string_view text) {
  if (text.empty() || text.ends_with(':') || std::count(text.begin(), text.end(), ':') > 2)
    return std::nullopt;
  std::int64_t total = 0;
  while (!text.empty()) {
    const std::optional<std::int64_t> part = parse_thousandths(take_until(text, ':'));
    if (!part) return std::nullopt;
    total = total * 60 + *part;
  }
  return milliseconds{total};
}

std::string padded(std::int64_t number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - digits.size(), '0') + digits;
}

std::string time_text(std::optional<milliseconds> time) {
  if (!time) return {};
  const std::int64_t total = std::max<std::int64_t>(time->count(), 0);
  std::string text = concat(total / 3'600'000, ":", padded(total / 60'000 % 60, 2), ":",
                            padded(total / 1000 % 60, 2));
  if (total % 1000 == 0) return text;
  text += "." + padded(total % 1000, 3);
  return text.substr(0, text.find_last_not_of('0') + 1);
}

// Takes one of `marks` off the front of `text`, and returns it; or zero.
char take_one_of(std::string_view& text, std::string_view marks) {
  if (text.empty() || marks.find(text.front()) == npos) return 0;
  return std::exchange(text, text.substr(1)).front();
}

// ChessBase writes "35,18" for 0.35 at depth 18.
std::optional<PgnEvaluation> parse_centipawns(int sign, std::string_view score,
                                              std::string_view depth_text) {
  constexpr int least_mate_code = 30'000;  // its mates are numbers near 32,767
  const std::optional<int> size = parse_count(score);
  const std::optional<int> depth = parse_count(depth_text);
  if (!size || !depth || *size >= least_mate_code) return std::nullopt;
  // "-0,35" and "1,05" can only have a decimal comma, which no such score has.
  if ((sign < 0 && *size == 0) || (depth_text.size() > 1 && depth_text[0] == '0'))
    return std::nullopt;
  return PgnEvaluation::from_centipawns(sign * *size, depth);
}

std::optional<PgnEvaluation> parse_evaluation(std::string_view text) {
  std::string_view score = take_until(text, ',');
  const std::string_view depth_text = trimmed(text);
  const std::optional<int> depth = parse_count(depth_text);
  // A mate is "#-3", "-#3", "-M3" or "M-3".
  char sign_mark = take_one_of(score, "+-");
  const bool is_mate = take_one_of(score, "#Mm") != 0;
  if (is_mate && sign_mark == 0) sign_mark = take_one_of(score, "+-");
  const int sign = sign_mark == '-' ? -1 : 1;

  if (is_mate) {
    const std::optional<int> moves = parse_count(score);
    return moves ? std::optional{PgnEvaluation::from_mate(sign * *moves, depth)} : std::nullopt;
  }
  if (!depth_text.empty() && score.find('.') == npos)
    return parse_centipawns(sign, score, depth_text);
  const std::optional<std::int64_t> pawns = parse_thousandths(score);
  if (!pawns || *pawns > 20'000'000'000) return std::nullopt;
  return PgnEvaluation::from_centipawns(sign * static_cast<int>((*pawns + 5) / 10), depth);
}

std::optional<PgnMark> parse_mark(std::string_view text) {
  if (text.size() != 3 && text.size() != 5) return std::nullopt;
  const std::size_t color = color_letters.find(to_upper(text[0]));
  const auto from = Square::from_name(text.substr(1, 2));
  const auto to = Square::from_name(text.substr(text.size() - 2));
  if (color == npos || !from || !to) return std::nullopt;
  return PgnMark{static_cast<PgnMarkColor>(color), *from, *to};
}

}  // namespace

void PgnComment::append(std::string_view text) {
  // A copy, since `text` may be a part of this comment.
  std::string addition;
  append_comment_text(addition, text);
  if (text_.empty()) {
    text_ = std::move(addition);
  } else if (!addition.empty()) {
    text_.append(" ").append(addition);
  }
}

std::string PgnComment::prose() const { return replaced(text_, {}, {}); }

std::vector<PgnCommand> PgnComment::commands() const {
  std::vector<PgnCommand> commands;
  for (const Command& found : commands_in(text_)) commands.push_back({found.name, found.operands});
  return commands;
}

std::optional<std::string> PgnComment::command(std::string_view name) const {
  for (const Command& found : commands_in(text_)) {
    if (found.name == name) return std::string{found.operands};
  }
  return std::nullopt;
}

Result<void> PgnComment::set_command(std::string_view name, std::optional<std::string_view> value) {
  if (!is_command_name(name)) {
    return Error{ErrorCode::invalid_argument,
                 concat(quoted_excerpt(name), " is not a command's name: use one word in ASCII, ",
                        "without its %, brackets or braces.")};
  }
  if (value && has_bracket(*value)) {
    return Error{ErrorCode::invalid_argument,
                 concat("The value of %", name, " cannot hold a bracket or a brace, as ",
                        quoted_excerpt(*value), " does.")};
  }
  std::string scratch;
  const std::string_view operands = as_comment_text(value.value_or(""), scratch);
  text_ = replaced(text_, name,
                   value ? concat("[%", name, operands.empty() ? "" : " ", operands, "]") : "");
  return {};
}

std::optional<milliseconds> PgnComment::clock() const {
  return parse_time(command("clk").value_or(""));
}

void PgnComment::set_clock(std::optional<milliseconds> time) {
  set_or_remove(*this, "clk", time_text(time));
}

std::optional<milliseconds> PgnComment::elapsed() const {
  return parse_time(command("emt").value_or(""));
}

void PgnComment::set_elapsed(std::optional<milliseconds> time) {
  set_or_remove(*this, "emt", time_text(time));
}

std::optional<PgnEvaluation> PgnComment::evaluation() const {
  return parse_evaluation(command("eval").value_or(""));
}

void PgnComment::set_evaluation(std::optional<PgnEvaluation> evaluation) {
  std::string operands;
  if (evaluation) {
    const std::int64_t score = evaluation->centipawns().value_or(0);
    const std::int64_t size = std::abs(score);
    operands = evaluation->mate()
                   ? concat("#", *evaluation->mate())
                   : concat(score < 0 ? "-" : "", size / 100, ".", padded(size % 100, 2));
    if (evaluation->depth()) operands += concat(",", *evaluation->depth());
  }
  set_or_remove(*this, "eval", operands);
}

std::vector<PgnMark> PgnComment::marks() const {
  std::vector<PgnMark> marks;
  for (const std::string_view name : {"csl", "cal"}) {
    for (Command command : commands_in(text_)) {
      while (command.name == name && !command.operands.empty()) {
        if (const auto mark = parse_mark(take_until(command.operands, ','))) marks.push_back(*mark);
      }
    }
  }
  return marks;
}

void PgnComment::set_marks(const std::vector<PgnMark>& marks) {
  std::string squares;
  std::string arrows;
  for (const PgnMark mark : marks) {
    std::string& list = mark.is_arrow() ? arrows : squares;
    list +=
        concat(list.empty() ? "" : ",", color_letters[static_cast<std::size_t>(mark.color()) % 4],
               mark.from(), mark.is_arrow() ? to_string(mark.to()) : "");
  }
  set_or_remove(*this, "csl", squares);
  set_or_remove(*this, "cal", arrows);
}

}  // namespace luft
