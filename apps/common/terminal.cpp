#include "common/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

#include "common/failure.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool locale_is_utf8() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string locale = lower_case(environment(name));
    if (!locale.empty()) return locale.find("utf") != std::string::npos;
  }
  return false;
}

}  // namespace

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

DiagramStyle diagram_style() {
  // The Linux console's fonts have no chess pieces.
  const std::string_view term = environment("TERM");
  if (!locale_is_utf8() || term == "linux") return DiagramStyle::ascii;
  const bool colored = is_terminal(stdout) && environment("NO_COLOR").empty() && term != "dumb";
  return colored ? DiagramStyle::color : DiagramStyle::unicode;
}

int terminal_width(std::FILE* stream) {
  winsize size{};
  return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

int terminal_height(std::FILE* stream) {
  winsize size{};
  return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row : 24;
}

void print(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), text.size(), 1, stdout) != 1) {
    throw file_failure("write", "standard output");
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) throw file_failure("write", "standard output");
}

void clear_progress_line() {
  static const bool shares_screen = is_terminal(stdout) && is_terminal(stderr);
  if (shares_screen) std::fputs("\r\x1b[K", stderr);
}

void print_above_progress(std::string_view lines) {
  clear_progress_line();
  print(lines);
}

void report(std::string_view message) {
  // A progress bar may be on the line.
  const std::string line = (is_terminal(stderr) ? "\r\x1b[K" : "") + printable(message);
  std::fprintf(stderr, "%s\n", line.c_str());
}

}  // namespace luft::app
