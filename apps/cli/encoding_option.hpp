#pragma once

#include <string>
#include <string_view>

#include "common/command_line.hpp"

namespace luft::app {

// --encoding, as every command that reads a file of text takes it.
class EncodingOption {
 public:
  Option add_to(Command command);

  // For <luft/files/...>: empty without the option. Throws a Failure if iconv does not know it.
  [[nodiscard]] const std::string& name() const;

 private:
  std::string name_;
};

// The one line on standard error for a file that is not UTF-8 or UTF-16.
void advise_on_encoding(std::string_view file);

}  // namespace luft::app
