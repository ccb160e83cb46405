#pragma once

#include <string>

namespace luft::app {

// Whether two paths name one regular file, under any links, or would once it exists.
bool is_same_file(const std::string& a, const std::string& b);

// A path for what an argument names, where "-" is the standard stream.
std::string input_path(const std::string& argument);
std::string output_path(const std::string& argument);

// Throws a Failure if writing to the one argument would replace the other.
void require_apart(const std::string& input, const std::string& output);

// Throws a Failure if the shell has sent standard output to this input, which would then be read
// for ever.
void require_apart_from_standard_output(const std::string& input);

}  // namespace luft::app
