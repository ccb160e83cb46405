#pragma once

#include <cstdio>
#include <luft/notation/diagram.hpp>
#include <string_view>

namespace luft::app {

bool is_terminal(std::FILE* stream);

// The best style that standard output can show: colour needs a terminal and no NO_COLOR, and
// figurines need a UTF-8 locale.
DiagramStyle diagram_style();

// The columns of the terminal on `stream`, or 80.
int terminal_width(std::FILE* stream);
// Its lines, or 24.
int terminal_height(std::FILE* stream);

// Results go to standard output. Both throw a Failure if it cannot be written.
void print(std::string_view text);
void flush_output();
// Makes way on standard output, where a progress bar may be on the line; and that before a print.
void clear_progress_line();
void print_above_progress(std::string_view lines);

// One line on standard error, made harmless to the terminal.
void report(std::string_view message);

}  // namespace luft::app
