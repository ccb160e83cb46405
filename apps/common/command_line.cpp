#include "common/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <sstream>
#include <thread>

#include "common/terminal.hpp"

namespace luft::app {
namespace {

// CLI11's own help crowds each option with all that it excludes and each command with its aliases,
// and its layout changes between versions. The man page is made from this one.
class HelpFormatter : public CLI::FormatterBase {
 public:
  std::string make_help(const CLI::App* command, std::string name,
                        CLI::AppFormatMode /*mode*/) const override {
    std::string usage = "Usage: " + name + " [OPTIONS]";
    std::string positionals;
    std::string options;
    std::string subcommands;
    for (const CLI::Option* option : command->get_options()) {
      if (option->get_positional()) {
        usage += ' ' + usage_of(*option);
        positionals += row(option->get_name(true), option->get_description());
      } else {
        options +=
            row(option->get_name(false, true) + value_of(*option), option->get_description());
      }
    }
    for (const CLI::App* subcommand : command->get_subcommands({})) {
      subcommands += row(subcommand->get_name(), subcommand->get_description());
    }
    if (!subcommands.empty()) usage += " SUBCOMMAND";
    const std::string footer = command->get_footer();
    return command->get_description() + '\n' + usage + '\n' + section("Positionals", positionals) +
           section("Options", options) + section("Subcommands", subcommands) +
           (footer.empty() ? "" : '\n' + footer + '\n');
  }

 private:
  static std::string usage_of(const CLI::Option& option) {
    const std::string name = option.get_name(true) + (option.get_expected_max() > 1 ? "..." : "");
    return option.get_required() ? name : '[' + name + ']';
  }

  static std::string value_of(const CLI::Option& option) {
    if (option.get_items_expected_max() == 0) return {};
    const std::string preset = option.get_default_str();
    return ' ' + option.get_type_name() + (preset.empty() ? "" : " [" + preset + "]");
  }

  static std::string row(const std::string& name, const std::string& description) {
    constexpr std::size_t width = 24;
    if (name.size() < width) return fmt::format("  {:{}}{}\n", name, width, description);
    return fmt::format("  {}\n  {:{}}{}\n", name, "", width, description);
  }

  static std::string section(const std::string& title, const std::string& rows) {
    return rows.empty() ? "" : '\n' + title + ":\n" + rows;
  }
};

// What a shell may offer for the last of `words`: a line for each choice, with a tab before its
// description. With no line, the shell offers file names.
std::string completions(const CLI::App& program, const std::vector<std::string>& words) {
  const CLI::App* command = &program;
  const CLI::Option* awaits_value = nullptr;
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const auto named = command->get_subcommands(
        [&](const CLI::App* subcommand) { return subcommand->check_name(words[i]); });
    if (!named.empty()) command = named.front();
    const CLI::Option* option = command->get_option_no_throw(words[i]);
    const bool takes_value = option && option->nonpositional() && option->get_items_expected_max();
    awaits_value = takes_value ? option : nullptr;
  }

  const std::string typed = words.empty() ? "" : words.back();
  std::string lines;
  const auto offer = [&](const std::string& word, const std::string& description) {
    if (word.starts_with(typed)) lines += word + '\t' + description + '\n';
  };
  if (awaits_value) {
    const std::string name = awaits_value->get_type_name();
    std::istringstream choices{name.find('|') == std::string::npos ? "" : name};
    for (std::string choice; std::getline(choices, choice, '|');) offer(choice, "");
  } else if (typed.starts_with('-')) {
    for (const CLI::Option* option : command->get_options()) {
      for (const std::string& name : option->get_lnames())
        offer("--" + name, option->get_description());
    }
  } else {
    for (const CLI::App* subcommand : command->get_subcommands({}))
      offer(subcommand->get_name(), subcommand->get_description());
  }
  return lines;
}

void explain(const CLI::App& program, const CLI::ParseError& error) {
  const CLI::App* command = &program;
  std::string words = program.get_name();
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    words += ' ' + command->get_name();
  }
  const std::vector<std::string> unknown = program.remaining(true);
  if (!unknown.empty() && unknown.front() != "help") {
    report(program.get_name() + ": Unknown word: " + unknown.front() + ".");
  } else if (command->get_require_subcommand_min() == 0) {
    report(program.get_name() + ": " + error.what());
  }
  if (command->get_require_subcommand_min() > 0) {
    std::cerr << program.help();
  } else {
    report("See " + words + " --help for what is possible.");
  }
}

}  // namespace

Option Option::required() { return Option{option_->required()}; }

Option Option::range(std::int64_t least, std::int64_t most) {
  const auto in_range = [=](std::string text) {
    if (CLI::Range{least, most}(text).empty()) return std::string{};
    return '"' + text + "\" is not a whole number from " + std::to_string(least) + " to " +
           std::to_string(most) + ".";
  };
  return Option{option_->check(in_range)->type_name("N")};
}

Option Option::fraction() {
  const auto is_fraction = [](const std::string& text) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (*end == 0 && number >= 0 && number <= 1) return std::string{};
    return '"' + text + "\" is not a number from 0 to 1.";
  };
  return Option{option_->check(is_fraction)->type_name("X")};
}

Option Option::choices(const std::vector<std::string>& words) {
  return Option{option_->transform(CLI::IsMember(words, CLI::ignore_case).description(""))
                    ->type_name(fmt::to_string(fmt::join(words, "|")))};
}

Option Option::value_name(const std::string& name) { return Option{option_->type_name(name)}; }

Option Option::help(const std::string& text) { return Option{option_->description(text)}; }

Option Option::show_default() { return Option{option_->capture_default_str()}; }

Option Option::excludes(Option other) { return Option{option_->excludes(other.option_)}; }

Command Command::subcommand(const std::string& name, const std::string& summary,
                            const std::string& examples) {
  app_->require_subcommand(1);
  CLI::App* command = app_->add_subcommand(name, summary);
  command->require_subcommand(0, 1);
  std::string footer = "Examples:";
  std::istringstream lines{examples};
  for (std::string line; std::getline(lines, line);) footer += "\n  " + line;
  command->footer(footer);
  return {command, status_};
}

void Command::alias(const std::string& name) { app_->alias(name); }

template <class T>
Option Command::option(const std::string& name, T& value, const std::string& help) {
  CLI::Option* option = app_->add_option(name, value, help);
  // A repeated --flag takes one value each time, and leaves the positional arguments alone.
  if (name.starts_with('-')) option->allow_extra_args(false);
  return Option{option->type_name("")};
}

using Text = std::string;
template Option Command::option(const Text&, int&, const Text&);
template Option Command::option(const Text&, std::uint64_t&, const Text&);
template Option Command::option(const Text&, double&, const Text&);
template Option Command::option(const Text&, Text&, const Text&);
template Option Command::option(const Text&, std::optional<int>&, const Text&);
template Option Command::option(const Text&, std::optional<std::uint64_t>&, const Text&);
template Option Command::option(const Text&, std::optional<double>&, const Text&);
template Option Command::option(const Text&, std::optional<Text>&, const Text&);
template Option Command::option(const Text&, std::vector<Text>&, const Text&);

Option Command::flag(const std::string& name, bool& value, const std::string& help) {
  return Option{app_->add_flag(name, value, help)};
}

void Command::threads_option(int& threads) {
  threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  option("--threads", threads, "How many threads to use (default: one for each core)")
      .range(1, 1024);
}

void Command::on_run(std::function<ExitStatus()> action) {
  app_->callback([status = status_, action = std::move(action)] { *status = action(); });
}

int run_program(const std::string& name, const std::string& summary, int argc, char** argv,
                const std::function<void(Command)>& define) {
  // A write past the limit on file size then fails with a reason, in place of killing the program.
  std::signal(SIGXFSZ, SIG_IGN);
  CLI::App app{summary, name};
  app.set_version_flag("--version", name + " " LUFT_VERSION);
  app.formatter(std::make_shared<HelpFormatter>());
  ExitStatus status = ExitStatus::success;
  try {
    define(Command{&app, &status});
    // The scripts in packaging/ call this. It is not for people, so --help leaves it out.
    if (argc > 1 && argv[1] == std::string_view{"--complete"}) {
      print(completions(app, {argv + 2, argv + argc}));
    } else {
      app.parse(argc, argv);
    }
    flush_output();
  } catch (const CLI::Success& request) {
    app.exit(request);
  } catch (const CLI::ParseError& error) {
    explain(app, error);
    status = ExitStatus::bad_call;
  } catch (const Failure& failure) {
    if (*failure.what() != 0) report(name + ": " + failure.what());
    status = failure.status();
  } catch (const std::exception& error) {
    report(name + ": " + error.what());
    status = ExitStatus::bad_call;
  }
  return static_cast<int>(status);
}

}  // namespace luft::app
