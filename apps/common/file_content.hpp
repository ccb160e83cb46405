#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>

// Reading a file into memory, up to a limit.
namespace luft::app {

inline constexpr std::size_t largest_file = 16 << 20;  // twice what the reader takes for a game

// All of it, or a little more than `largest_file` bytes.
std::string start_of(std::istream& in);

// Nothing for a device, a pipe, or more than `largest_file` bytes.
std::optional<std::string> content_of(const std::filesystem::path& file);

// The file's first text, unpacked and decoded. `bytes` is its content, if that has been read.
std::string text_of(const std::filesystem::path& file, const std::optional<std::string>& bytes,
                    const std::string& encoding);

}  // namespace luft::app
