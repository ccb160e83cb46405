#include "cli/same_file.hpp"

#include <filesystem>

#include "common/failure.hpp"

namespace luft::app {
namespace {

namespace fs = std::filesystem;

// Where a file would be made. A link may lead to where there is nothing yet.
fs::path future_place(fs::path path) {
  std::error_code error;
  for (int links = 0; links < 40 && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return fs::weakly_canonical(fs::absolute(path, error), error);
}

}  // namespace

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code error;
  if (fs::exists(a, error)) return fs::is_regular_file(a, error) && fs::equivalent(a, b, error);
  const fs::path place = future_place(a);
  return !place.empty() && place == future_place(b);
}

std::string input_path(const std::string& argument) {
  return argument == "-" ? "/dev/stdin" : argument;
}

std::string output_path(const std::string& argument) {
  return argument == "-" ? "/dev/stdout" : argument;
}

void require_apart(const std::string& input, const std::string& output) {
  if (!is_same_file(input_path(input), output_path(output))) return;
  throw Failure{ExitStatus::bad_call,
                "The output would replace " + input + ". Give -o another name."};
}

void require_apart_from_standard_output(const std::string& input) {
  if (!is_same_file(input_path(input), output_path("-"))) return;
  throw Failure{ExitStatus::bad_call, (input == "-" ? "<stdin>" : input) +
                                          " is also the output. Send that to another file."};
}

}  // namespace luft::app
