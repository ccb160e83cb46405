// A Polyglot file is entries of 16 bytes in the order of their keys, with numbers high byte first.
#include <cerrno>
#include <fstream>
#include <luft/core/printable.hpp>
#include <luft/openings/book.hpp>
#include <system_error>

#include "core/text.hpp"

namespace luft {
namespace {

using detail::concat;

constexpr std::size_t entry_size = 16;
constexpr std::size_t most_entries = (std::size_t{2} << 30) / entry_size;

template <class Number>
Number take_big_endian(std::string_view& bytes) noexcept {
  std::uint64_t number = 0;
  for (const char byte : bytes.substr(0, sizeof(Number))) {
    number = number << 8 | static_cast<unsigned char>(byte);
  }
  bytes.remove_prefix(sizeof(Number));
  return static_cast<Number>(number);
}

template <class Number>
void append_big_endian(std::string& bytes, Number number) {
  for (std::size_t place = sizeof number; place-- > 0;) {
    bytes += static_cast<char>(number >> 8 * place & 255);
  }
}

Error not_a_book(std::string_view cause) {
  return {ErrorCode::unreadable_input, concat("This is no Polyglot book: ", cause)};
}

}  // namespace

Result<void> Book::append(std::string_view bytes) {
  if (entries_.size() + bytes.size() / entry_size > most_entries) {
    return Error{ErrorCode::limit_exceeded, "A book may be at most 2 GiB."};
  }
  while (bytes.size() >= entry_size) {
    const Entry entry{take_big_endian<std::uint64_t>(bytes), take_big_endian<std::uint16_t>(bytes),
                      take_big_endian<std::uint16_t>(bytes), take_big_endian<std::uint32_t>(bytes)};
    if (!entries_.empty() && entry.key < entries_.back().key) {
      return not_a_book(concat("entry ", entries_.size() + 1, " is out of order."));
    }
    entries_.push_back(entry);
  }
  if (!bytes.empty()) return not_a_book("it ends inside an entry, and may have been cut short.");
  return {};
}

Result<Book> Book::from_bytes(std::string_view bytes) {
  Book book;
  if (const Result<void> read = book.append(bytes); !read) return read.error();
  return book;
}

// A block at a time, so that a large file of another kind is refused at once.
Result<Book> Book::open(const std::filesystem::path& path) {
  Book book;
  std::ifstream in{path, std::ios::binary};
  std::string block(4096 * entry_size, '\0');
  while (in) {
    in.read(block.data(), static_cast<std::streamsize>(block.size()));
    const Result<void> read = book.append({block.data(), static_cast<std::size_t>(in.gcount())});
    if (read) continue;
    return read.error().with_message(
        concat(printable(path.string()), ": ", read.error().message()));
  }
  if (in.eof() && !in.bad()) return book;
  return Error{ErrorCode::unreadable_input, concat("Cannot read ", printable(path.string()), ": ",
                                                   std::generic_category().message(errno), ".")};
}

std::string Book::to_bytes() const {
  std::string bytes;
  bytes.reserve(entries_.size() * entry_size);
  for (const Entry& entry : entries_) {
    append_big_endian(bytes, entry.key);
    append_big_endian(bytes, entry.move);
    append_big_endian(bytes, entry.weight);
    append_big_endian(bytes, entry.learning);
  }
  return bytes;
}

}  // namespace luft
