#include "uci/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <luft/engine/search_options.hpp>

#include "common/text.hpp"

namespace luft::uci {
namespace {

using app::lower_case;

struct OptionRule {
  std::string_view name;
  int Settings::*value;
  int least = 0;
  int most = 1;

  [[nodiscard]] bool is_check_box() const noexcept { return most == 1; }
};

constexpr std::array option_rules{
    OptionRule{"Hash", &Settings::hash, 1, 65536},
    OptionRule{"Threads", &Settings::threads, 1, 256},
    OptionRule{"MultiPV", &Settings::multi_pv, 1, 256},
    OptionRule{"Move Overhead", &Settings::move_overhead, 0, 5000},
    OptionRule{"Ponder", &Settings::ponder},
    OptionRule{"UCI_Chess960", &Settings::chess960},
    OptionRule{"Level", &Settings::level, 0, max_level},
    OptionRule{"UCI_LimitStrength", &Settings::limit_strength},
    OptionRule{"UCI_Elo", &Settings::elo, min_rating, max_rating},
    OptionRule{"Seed", &Settings::seed, 0, 999'999'999},
    OptionRule{"UCI_ShowWDL", &Settings::show_wdl},
    OptionRule{"OwnBook", &Settings::own_book},
};

struct TextRule {
  std::string_view name;
  std::string Settings::*value;
};

constexpr std::array text_rules{
    TextRule{"SyzygyPath", &Settings::syzygy_path},
    TextRule{"Book File", &Settings::book_file},
};

// The words of one line with the spaces between them as they were, which matter in a path.
std::string read_text(Words words) {
  if (words.empty()) return {};
  const std::string text{words.front().data(), words.back().data() + words.back().size()};
  return text == "<empty>" ? "" : text;
}

Error refusal(std::string message) { return {ErrorCode::invalid_argument, std::move(message)}; }

Result<int> read_value(const OptionRule& rule, const std::string& text) {
  if (rule.is_check_box()) {
    const std::string word = lower_case(text);
    if (word == "true" || word == "false") return word == "true" ? 1 : 0;
    return refusal(fmt::format("{} must be true or false, not \"{}\".", rule.name, text));
  }
  const auto number = parse_integer(text);
  if (number && *number >= rule.least && *number <= rule.most) return static_cast<int>(*number);
  return refusal(
      fmt::format("{} must be from {} to {}, not \"{}\".", rule.name, rule.least, rule.most, text));
}

}  // namespace

Result<void> Settings::set(Words words) {
  const std::string name = join_words(words_before(words_after(words, "name"), "value"));
  for (const TextRule& rule : text_rules) {
    if (lower_case(rule.name) != lower_case(name)) continue;
    this->*rule.value = read_text(words_after(words, "value"));
    return {};
  }
  const auto rule = std::ranges::find_if(option_rules, [&](const OptionRule& each) {
    return lower_case(each.name) == lower_case(name);
  });
  if (rule == option_rules.end()) return refusal(fmt::format("There is no option \"{}\".", name));
  const Result<int> value = read_value(*rule, join_words(words_after(words, "value")));
  if (!value) return value.error();
  this->*rule->value = *value;
  return {};
}

std::vector<std::string> option_lines() {
  std::vector<std::string> lines;
  for (const OptionRule& rule : option_rules) {
    const int initial = Settings{}.*rule.value;
    lines.push_back(
        rule.is_check_box()
            ? fmt::format("option name {} type check default {}", rule.name, initial != 0)
            : fmt::format("option name {} type spin default {} min {} max {}", rule.name, initial,
                          rule.least, rule.most));
  }
  for (const TextRule& rule : text_rules) {
    lines.push_back(fmt::format("option name {} type string default <empty>", rule.name));
  }
  return lines;
}

}  // namespace luft::uci
