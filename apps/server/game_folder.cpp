#include "server/game_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <luft/core/printable.hpp>

#include "common/data_folder.hpp"
#include "common/number.hpp"
#include "common/text.hpp"
#include "common/write_lock.hpp"
#include "server/api_error.hpp"

namespace luft::app {
namespace {

namespace fs = std::filesystem;

bool is_plain_name(std::string_view name) {
  return name.find_first_of(std::string_view{"/\0", 2}) == std::string_view::npos;
}

}  // namespace

std::string id_of_file(const fs::path& file) {
  return (file.extension() == ".pgn" ? file.stem() : file.filename()).string();
}

fs::path file_name_of(const std::string& id) {
  return has_pgn_ending(id) && !id.ends_with(".pgn") ? id : id + ".pgn";
}

fs::path file_of_id(const fs::path& folder, const std::string& id) {
  for (const fs::path& file : {folder / (id + ".pgn"), folder / file_name_of(id)}) {
    if (is_plain_name(id) && is_game_file(file)) return file;
  }
  throw ApiError{404, "not-found", "There is no game " + quoted_excerpt(id) + '.'};
}

std::optional<EntryId> EntryId::from_text(std::string_view id) {
  const std::size_t colon = id.rfind(':');
  if (colon == std::string_view::npos || !is_plain_name(id)) return std::nullopt;
  const EntryId entry{id.substr(0, colon),
                      whole_number<std::size_t>(id.substr(colon + 1)).value_or(0)};
  const bool is_one = entry.number > 0 && has_pgn_ending(entry.file_name) && entry.text() == id;
  return is_one ? std::optional{entry} : std::nullopt;
}

std::string EntryId::text() const { return fmt::format("{}:{}", file_name.string(), number); }

std::string id_of(const GameStorage& storage) {
  const fs::path file = storage.location();
  const std::optional<std::size_t> number = storage.number();
  return number ? EntryId{file.filename(), *number}.text() : id_of_file(file);
}

std::optional<std::string> given_name(const fs::path& file) {
  std::string name = file.stem().string();
  const auto fits = [](char c, char pattern) {
    return pattern == '-' ? c == '-' : std::isxdigit(c, std::locale::classic());
  };
  if (std::ranges::equal(name, std::string_view{"yyyy-mm-dd-hhmmss-xxxxxxxx"}, fits)) {
    return std::nullopt;
  }
  return name;
}

std::optional<std::string> name_problem(std::string_view name) {
  if (name.empty()) return "A name cannot be empty.";
  if (name.size() > 200) return "A name may have at most 200 bytes.";
  if (name.starts_with('.')) return "A name cannot start with a full stop.";
  if (!is_plain_name(name) || printable(name) != name) {
    return "A name cannot hold a slash or a control character.";
  }
  return std::nullopt;
}

fs::path file_named(const fs::path& folder, std::string_view name, int attempt) {
  return folder /
         (attempt == 1 ? fmt::format("{}.pgn", name) : fmt::format("{} ({}).pgn", name, attempt));
}

bool move_file(const fs::path& from, const fs::path& to) {
  std::error_code error = create_private_folder(to.parent_path());
  const WriteLock lock{to};
  if (std::error_code missing; exists(symlink_status(to, missing))) return false;
  if (!error) fs::rename(from, to, error);
  if (!error) return true;
  throw ApiError{
      507, "not-saved",
      fmt::format("Cannot move {} to {}: {}.", from.string(), to.string(), error.message())};
}

fs::path move_to_free_name(const fs::path& file, const fs::path& folder) {
  fs::path moved = folder / file.filename();
  for (int attempt = 2; !move_file(file, moved); ++attempt) {
    moved = file_named(folder, file.stem().string(), attempt).replace_extension(file.extension());
  }
  return moved;
}

}  // namespace luft::app
