#include "syzygy/table_files.hpp"

#include <md5.h>

#include <algorithm>
#include <fstream>
#include <luft/core/printable.hpp>
#include <sstream>

#include "syzygy/published_sums.hpp"

namespace luft::detail {

namespace fs = std::filesystem;

struct TableFiles::Kind {
  std::string_view extension;
  std::string_view magic;
};

namespace {

// The largest table of five pieces has 32 MB. Those of six have up to gigabytes.
constexpr int most_pieces_to_hash = 5;
// A table is blocks of 64 bytes, and then its generator's own checksum.
constexpr std::size_t block_size = 64;
constexpr std::size_t trailer_size = 16;

Error unreadable(const fs::path& path, const std::string& why) {
  return {ErrorCode::unreadable_input,
          printable("Cannot read " + path.string() + ": " + why + '.')};
}

bool is_named_as_table(const fs::path& path) {
  const fs::path extension = path.extension();
  return (extension == ".rtbw" || extension == ".rtbz" || extension == ".rtbm") &&
         path.stem().string().find_first_not_of("KQRBNPv") == std::string::npos;
}

// After the magic number and a byte of flags come one or two bytes that order the pieces, and then
// a byte for each: 1 to 6 for pawn to king, and 8 more for Black.
bool header_lists(std::string_view header, const TableMaterial& material) {
  std::array<TableMaterial::Side, 2> sides{};
  for (const char code :
       header.substr(material.both_have_pawns() ? 7 : 6, material.piece_count())) {
    if (const int type = (code & 7) - 1; type >= 0 && type < 5) ++sides[code >> 3 & 1][type];
  }
  return (header[4] >> 4 & 15) == material.piece_count() &&
         TableMaterial{sides[0], sides[1]} == material;
}

// `sums` is as md5sum writes it, with a star before a name that was read as binary.
bool lists_sum(std::string_view sums, const std::string& sum, const std::string& name) {
  return sums.find(sum + "  " + name) != std::string_view::npos ||
         sums.find(sum + " *" + name) != std::string_view::npos;
}

// The sums of all tables of seven pieces take 150 kB.
constexpr std::uintmax_t largest_sums_file = 1 << 20;

}  // namespace

Result<TableFiles> TableFiles::find(std::string_view folders) {
  TableFiles files;
  std::istringstream list{std::string{folders}};
  for (std::string folder; std::getline(list, folder, ':');) {
    if (folder.empty()) continue;
    if (const Result<void> added = files.add_folder(folder); !added) return added.error();
  }
  if (files.folders_.empty()) return Error{ErrorCode::unreadable_input, "No folder is named."};
  return files;
}

Result<void> TableFiles::add_folder(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (is_named_as_table(path)) {
      const std::uintmax_t size = entry->file_size(error);
      if (error) return unreadable(path, error.message());
      if (size < block_size || size % block_size != trailer_size) {
        return unreadable(path,
                          "It is incomplete, as no table has " + std::to_string(size) + " bytes");
      }
    } else if (std::error_code ignored;
               path.extension() == ".md5" && entry->file_size(ignored) <= largest_sums_file) {
      std::ostringstream text;
      text << std::ifstream{path}.rdbuf();
      own_sums_ += text.str();
    }
  }
  // Tables are opened later, when the working folder may be another.
  if (!error) folders_.push_back(fs::absolute(folder, error));
  if (error) return unreadable(folder, error.message());
  if (folders_.back().string().find(':') != std::string::npos) {
    return unreadable(folders_.back(), "A folder of tables cannot have a colon in its path");
  }
  return {};
}

std::string TableFiles::search_path() const {
  std::string path;
  for (const fs::path& folder : folders_) path += (path.empty() ? "" : ":") + folder.string();
  return path;
}

// Tables leave out positions in which a capture is best, so a probe plays the captures out.
bool TableFiles::is_safe_for_wdl(const TableMaterial& material) {
  const std::string name = material.name();
  if (const auto known = wdl_safe_.find(name); known != wdl_safe_.end()) return known->second;
  bool is_safe = is_sound_or_missing(material, {".rtbw", "\x71\xe8\x23\x5d"});
  for (const TableMaterial& next : material.after_captures()) {
    is_safe = is_safe && is_safe_for_wdl(next);
  }
  return wdl_safe_[name] = is_safe;
}

// The distance ends with a capture or a pawn move, after which only the result is looked up.
bool TableFiles::is_safe_for_dtz(const TableMaterial& material) {
  const std::string name = material.name();
  if (const auto known = dtz_safe_.find(name); known != dtz_safe_.end()) return known->second;
  bool is_safe =
      is_safe_for_wdl(material) && is_sound_or_missing(material, {".rtbz", "\xd7\x66\x0c\xa5"});
  for (const TableMaterial& next : material.after_promotions()) {
    is_safe = is_safe && is_safe_for_wdl(next);
  }
  return dtz_safe_[name] = is_safe;
}

void TableFiles::forget_checks() noexcept {
  wdl_safe_.clear();
  dtz_safe_.clear();
}

bool TableFiles::is_sound_or_missing(const TableMaterial& material, const Kind& kind) {
  for (const fs::path& folder : folders_) {
    const fs::path path = folder / material.name().append(kind.extension);
    if (std::error_code ignored; !fs::exists(path, ignored)) continue;
    const std::string_view fault = find_fault(path, material, kind);
    if (fault.empty()) return true;
    const std::string sentence = printable(path.string() + " is not used: " + std::string{fault});
    if (std::count(damage_.begin(), damage_.end(), sentence) == 0) damage_.push_back(sentence);
    return false;
  }
  return true;
}

// Empty if there is none.
std::string_view TableFiles::find_fault(const fs::path& path, const TableMaterial& material,
                                        const Kind& kind) const {
  std::string header(block_size, '\0');
  std::string trailer(trailer_size, '\0');
  std::ifstream file{path, std::ios::binary};
  file.read(header.data(), block_size);
  file.seekg(-std::streamoff{trailer_size}, std::ios::end).read(trailer.data(), trailer_size);
  if (!file) return "it cannot be read.";
  if (!header.starts_with(kind.magic)) return "it does not start as such a table does.";
  if (!header_lists(header, material)) return "it is not for the pieces in its name.";
  if (trailer.find_first_not_of('\0') == std::string::npos) return "its end is blank.";
  if (material.piece_count() > most_pieces_to_hash) return {};

  std::array<char, MD5_DIGEST_STRING_LENGTH> sum{};
  if (MD5File(path.c_str(), sum.data()) == nullptr) return "it cannot be read.";
  const std::string name = path.filename().string();
  if (lists_sum(published_sums, sum.data(), name) || lists_sum(own_sums_, sum.data(), name))
    return {};
  return "its MD5 sum is neither the published one nor in an .md5 file beside it.";
}

}  // namespace luft::detail
