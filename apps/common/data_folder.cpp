#include "common/data_folder.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "common/text.hpp"

namespace luft::app {

namespace fs = std::filesystem;

fs::path games_folder() {
  // The XDG specification says to ignore a relative path.
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && *data_home == '/') return fs::path{data_home} / "luft/games";
  const char* home = std::getenv("HOME");
  return fs::path{home != nullptr ? home : "."} / ".local/share/luft/games";
}

void make_games_folder_private() {
  for (const fs::path& folder : {games_folder().parent_path(), games_folder()}) {
    std::error_code missing_or_not_ours;
    // A link leads to a folder that the user chose.
    if (!is_directory(symlink_status(folder, missing_or_not_ours))) continue;
    permissions(folder, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                missing_or_not_ours);
  }
}

std::error_code create_private_folder(const fs::path& folder) {
  fs::path made;
  std::error_code error;
  for (const fs::path& part : folder) {
    made /= part;
    if (is_directory(made, error) || mkdir(made.c_str(), 0700) == 0) continue;
    const int reason = errno == EEXIST ? ENOTDIR : errno;
    // Another process may have made it meanwhile.
    if (!is_directory(made, error)) return {reason, std::generic_category()};
  }
  return {};
}

bool has_pgn_ending(const fs::path& file) {
  return lower_case(file.extension().string()) == ".pgn";
}

bool is_game_file(const fs::path& file) {
  std::error_code missing;
  return has_pgn_ending(file) && !file.filename().string().starts_with('.') &&
         is_regular_file(symlink_status(file, missing));
}

std::vector<fs::path> newest_game_files(const fs::path& folder,
                                        bool (*is_wanted)(const fs::path&)) {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator{folder, error}) {
    if (is_wanted(entry.path())) dated.emplace_back(entry.last_write_time(error), entry.path());
  }
  std::ranges::sort(dated, std::greater{});
  std::vector<fs::path> files(dated.size());
  std::ranges::transform(dated, files.begin(), [](const auto& each) { return each.second; });
  return files;
}

}  // namespace luft::app
