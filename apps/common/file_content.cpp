#include "common/file_content.hpp"

#include <array>
#include <fstream>
#include <luft/files/text_file.hpp>

#include "common/failure.hpp"

namespace luft::app {

namespace fs = std::filesystem;

std::string start_of(std::istream& in) {
  std::string text;
  for (std::array<char, 4096> block;
       text.size() <= largest_file && in.read(block.data(), block.size()).gcount() > 0;) {
    text.append(block.data(), in.gcount());
  }
  return text;
}

std::string text_of(const fs::path& file, const std::optional<std::string>& bytes,
                    const std::string& encoding) {
  const FileOptions options{.encoding = encoding};
  TextFile source = value_or_fail(
      bytes ? TextFile::from_bytes(*bytes, file.string(), options) : TextFile::open(file, options),
      ExitStatus::bad_call);
  if (!value_or_fail(source.next_text(), ExitStatus::bad_call)) return {};
  std::string text = start_of(source.text());
  if (source.text().bad()) value_or_fail(source.next_text(), ExitStatus::bad_call);
  return text;
}

std::optional<std::string> content_of(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error || size > largest_file) return std::nullopt;
  std::ifstream in{file, std::ios::binary};
  return in ? std::optional{start_of(in)} : std::nullopt;
}

}  // namespace luft::app
