#include "files/unpacker.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "files/decompressor.hpp"

namespace luft::detail {

std::unique_ptr<Source> Unpacker::next_text() {
  std::unique_ptr<Source> text = file_ ? unpack(std::move(file_), name_) : nullptr;
  while (!text && !archives_.empty()) {
    Archive& innermost = *archives_.back();
    name_ = innermost.name();
    const std::optional<std::string> path = innermost.next_member();
    if (!path) {
      archives_.pop_back();
      continue;
    }
    const std::string_view file_name = std::string_view{*path}.substr(path->rfind('/') + 1);
    if (file_name.starts_with("._")) continue;  // what macOS keeps beside a file
    name_ += concat('(', printable(*path), ')');
    if (is_wanted(file_name)) {
      text = unpack(innermost.content(), *path);
    } else if (options_.warnings != nullptr) {
      options_.warnings->push_back(concat(name_, " was skipped: it is no ", wanted_kind(), "."));
    }
  }
  if (!text && !found_text_) {
    throw ReadFailure{
        {ErrorCode::invalid_argument, printable(concat(name_, " holds no ", wanted_kind(), "."))}};
  }
  found_text_ = true;
  return text;
}

// Returns the text in `source`; or null if it is an archive, which becomes the innermost.
std::unique_ptr<Source> Unpacker::unpack(std::unique_ptr<Source> source, std::string_view path) {
  // An archive can be made to hold itself.
  constexpr std::size_t most_layers = 4;
  for (std::size_t layers = 0;; ++layers) {
    auto bytes = std::make_unique<PeekedSource>(std::move(source));
    const std::string_view head = bytes->head();
    const Packing packing = packing_of(head);
    if (packing == Packing::none) {
      const std::string lower = lower_case(path);
      // A browser may have unpacked it already, and left the name.
      if (layers == 0 && without_packed_endings(lower) != lower &&
          head.substr(0, 16).find("[Event") == std::string_view::npos) {
        throw damaged(name_, head.empty() ? "it is empty" : broken_start);
      }
      return refusing_joined_archives(std::move(bytes), name_);
    }
    is_packed_ = true;
    if (archives_.size() + layers >= most_layers) {
      throw cannot_read(name_, "it is packed more than four times over");
    }
    if (packing == Packing::zip || packing == Packing::tar) {
      archives_.push_back(std::make_unique<Archive>(std::move(bytes), packing, name_));
      return nullptr;
    }
    source = decompressed(std::move(bytes), packing, name_);
  }
}

bool Unpacker::is_wanted(std::string_view file_name) const {
  const std::string lower = lower_case(file_name);
  const std::string_view name = without_packed_endings(lower);
  return name.ends_with(".txt") || name.find('.') == std::string_view::npos ||
         std::any_of(options_.extensions.begin(), options_.extensions.end(),
                     [&](const std::string& ending) { return name.ends_with(ending); });
}

std::string Unpacker::wanted_kind() const {
  return concat(options_.extensions.empty() ? ".txt" : options_.extensions.front(), " file");
}

}  // namespace luft::detail
