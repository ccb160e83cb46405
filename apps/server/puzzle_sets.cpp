#include "server/puzzle_sets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <luft/coach/puzzle_csv.hpp>
#include <luft/files/text_file.hpp>
#include <sstream>
#include <unordered_set>

#include "common/atomic_file.hpp"
#include "common/coaching.hpp"
#include "common/data_folder.hpp"
#include "common/file_content.hpp"
#include "common/text.hpp"
#include "common/write_lock.hpp"
#include "server/api_error.hpp"
#include "server/game_folder.hpp"

namespace luft::app {
namespace {

void read_puzzles(const std::string& text, PuzzleSet& set) {
  std::istringstream lines{text};
  PuzzleReader reader{lines};
  for (std::optional<Result<Puzzle>> puzzle;
       set.bad_lines < most_puzzles_in_set && (puzzle = reader.next());) {
    set.is_cut_short = set.puzzles.size() == most_puzzles_in_set;
    if (set.is_cut_short) return;
    if (*puzzle) {
      set.puzzles.emplace_back(std::move(**puzzle));
    } else if (++set.bad_lines == 1) {
      set.first_error = fmt::format("Line {}: {}", reader.line(), puzzle->error().message());
    }
  }
}

// The file's own lines, with whatever other columns they have, ready for more of Luft's.
std::string text_to_continue(const std::filesystem::path& path) {
  TextFile file = value_or_refuse(TextFile::open(path));
  value_or_refuse(file.next_text());
  std::string text = start_of(file.text());
  if (!text.ends_with('\n')) text += '\n';
  const std::string header = puzzle_csv_header();
  const std::size_t last_names = lower_case(text).rfind(",moves");
  const bool has_our_columns =
      last_names != std::string::npos &&
      text.compare(text.rfind('\n', last_names) + 1, header.size(), header) == 0;
  return has_our_columns ? text : text + header;
}

}  // namespace

SetPuzzle::SetPuzzle(Puzzle given)
    : puzzle(std::move(given)), id(id_of_puzzle(puzzle.position())), themes(puzzle.themes()) {}

PuzzleSet read_puzzle_set(std::string bytes, const std::string& name) {
  TextFile file =
      value_or_refuse(TextFile::from_bytes(std::move(bytes), name, {.extensions = {".csv"}}));
  PuzzleSet set;
  // A small archive can hold any amount of text.
  for (std::size_t bytes_read = 0; !set.is_cut_short && value_or_refuse(file.next_text());) {
    std::string text = start_of(file.text());
    bytes_read += text.size();
    const bool is_too_long = bytes_read > largest_file;
    if (is_too_long) text.resize(text.rfind('\n') + 1);
    read_puzzles(text, set);
    set.is_cut_short = set.is_cut_short || is_too_long;
  }
  if (!set.puzzles.empty()) return set;
  throw ApiError{422, "unreadable-input",
                 fmt::format("There is no puzzle in {}. {}", name, set.first_error)};
}

std::filesystem::path PuzzleSets::file_of(const std::string& name) const {
  if (const auto problem = name_problem(name)) throw ApiError{422, "bad-name", *problem};
  return folder_ / (name + ".csv");
}

std::vector<std::string> PuzzleSets::names() const {
  std::vector<std::string> names;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator{folder_, error}) {
    const std::string name = entry.path().stem().string();
    if (entry.path().extension() == ".csv" && !name_problem(name)) names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

std::shared_ptr<const PuzzleSet> PuzzleSets::open(const std::string& name) {
  const std::filesystem::path file = file_of(name);
  const std::scoped_lock lock{mutex_};
  const FileStamp stamp = FileStamp::of(file);
  if (const auto known = read_.find(name); known != read_.end() && known->second.first == stamp)
    return known->second.second;
  std::optional<std::string> bytes = content_of(file);
  if (!bytes) throw ApiError{404, "not-found", file.string() + " is not there, or is over 16 MiB."};
  const auto set = std::make_shared<const PuzzleSet>(
      read_puzzle_set(*std::move(bytes), file.filename().string()));
  read_[name] = {stamp, set};
  return set;
}

std::size_t PuzzleSets::add(const std::string& name, const std::vector<SetPuzzle>& puzzles) {
  const std::filesystem::path file = file_of(name);
  std::ignore = create_private_folder(folder_);  // if that fails, the write says why
  const WriteLock lock{file};
  std::error_code missing;
  const bool is_new = !exists(file, missing);
  const std::shared_ptr<const PuzzleSet> old = is_new ? std::make_shared<PuzzleSet>() : open(name);
  std::unordered_set<std::string_view> ids;
  for (const SetPuzzle& each : old->puzzles) ids.insert(each.id);
  std::string text = is_new ? puzzle_csv_header() : text_to_continue(file);
  std::size_t added = 0;
  for (const SetPuzzle& each : puzzles) {
    if (!ids.insert(each.id).second) continue;
    text += to_csv(each.puzzle);
    ++added;
  }
  if (old->puzzles.size() + added > most_puzzles_in_set || text.size() > largest_file) {
    throw ApiError{
        413, "limit-exceeded",
        fmt::format("{} would have over 20,000 puzzles, or 16 MiB.", quoted_excerpt(name))};
  }
  if (added > 0) write_atomically(file.string(), text);
  return added;
}

void PuzzleSets::discard(const std::string& name) {
  const std::filesystem::path file = file_of(name);
  if (std::error_code missing; !exists(file, missing))
    throw ApiError{404, "not-found", fmt::format("There is no set {}.", quoted_excerpt(name))};
  const WriteLock lock{file};
  move_to_free_name(file, folder_ / "deleted");
}

}  // namespace luft::app
