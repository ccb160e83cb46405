#include "cli/encoding_option.hpp"

#include <luft/files/encoding.hpp>

#include "common/terminal.hpp"

namespace luft::app {

Option EncodingOption::add_to(Command command) {
  return command
      .option("--encoding", name_,
              "The encoding of the input, if it is not UTF-8 or UTF-16: windows-1251, or any "
              "other name that iconv knows")
      .value_name("NAME");
}

const std::string& EncodingOption::name() const {
  if (const Result<std::string> tried = to_utf8({}, name_); !tried) {
    throw Failure{ExitStatus::bad_call,
                  "--encoding: " + tried.error().message() + " iconv -l lists them."};
  }
  return name_;
}

void advise_on_encoding(std::string_view file) {
  report(std::string{file} +
         ": warning: It is not UTF-8, and was read as windows-1252. If names look wrong, name its "
         "encoding, as in --encoding windows-1251.");
}

}  // namespace luft::app
