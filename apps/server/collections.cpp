#include "server/collections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <luft/core/printable.hpp>
#include <luft/files/fold.hpp>
#include <set>

#include "common/data_folder.hpp"
#include "server/api_error.hpp"
#include "server/game_folder.hpp"

namespace luft::app {
namespace {

namespace fs = std::filesystem;

// docs/programmers/api.md states it.
constexpr std::size_t most_imports = 2;
constexpr std::size_t most_kept_selections = 4;

// A link could lead out of the folder.
bool is_collection_file(const fs::path& file) {
  std::error_code missing;
  return file.extension() == ".db" && !name_problem(file.stem().string()) &&
         is_regular_file(symlink_status(file, missing));
}

fs::path collection_named(const fs::path& folder, const std::string& name) {
  if (const auto problem = name_problem(name)) throw ApiError{422, "bad-name", *problem};
  return folder / (name + ".db");
}

fs::path existing_collection(const fs::path& folder, const std::string& id) {
  fs::path file = folder / (id + ".db");
  if (!name_problem(id) && is_collection_file(file)) return file;
  throw ApiError{404, "not-found", "There is no collection " + quoted_excerpt(id) + '.'};
}

Json collection_json(const fs::path& file) {
  const Result<Database> database = Database::open(file);
  const Result<std::uint64_t> size = database ? database->size() : database.error();
  return {{"id", file.stem().string()},
          {"games", size ? Json(*size) : Json{}},
          {"bytes", FileStamp::of(file).size},
          {"error", size ? Json{} : Json(size.error().message())}};
}

std::string move_collection(const fs::path& file, const fs::path& folder) {
  return move_to_free_name(file, folder).stem().string();
}

}  // namespace

Json Collections::list() {
  std::set<std::pair<std::string, fs::path>> files;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder_, missing}) {
    const fs::path& file = entry.path();
    if (is_collection_file(file)) files.emplace(fold_name(file.stem().string()), file);
  }
  Json collections = Json::array();
  for (const auto& [order, file] : files) collections.push_back(collection_json(file));
  return {{"folder", folder_.string()}, {"collections", collections}};
}

Json Collections::query(const std::string& id, const GameCriteria& criteria, const std::string& key,
                        const char* games_key, const std::function<Json(GameSelection&)>& ask) {
  const std::scoped_lock lock{query_mutex_};
  Json answer = ask(selection_of(id, criteria, key));
  if (id != own_games_id) return answer;
  for (Json& game : answer[games_key]) {
    game["id"] = own_games_.id_of_game(game["number"].get<std::uint64_t>());
  }
  return answer;
}

const Database& Collections::database_of(const std::string& id) {
  if (id == own_games_id) {
    if (!own_games_.refresh() && id == open_id_) return *open_database_;
    open_database_ = own_games_.database();
  } else {
    const fs::path file = existing_collection(folder_, id);
    const FileStamp stamp = FileStamp::of(file);
    if (stamp == open_stamp_ && id == open_id_) return *open_database_;
    open_database_ = value_or_refuse(Database::open(file));
    open_stamp_ = stamp;
  }
  open_id_ = id;
  selections_.clear();
  return *open_database_;
}

GameSelection& Collections::selection_of(const std::string& id, const GameCriteria& criteria,
                                         const std::string& key) {
  const Database& database = database_of(id);
  const auto kept = std::ranges::find(selections_, key, &KeptSelection::key);
  if (kept != selections_.end()) {
    selections_.splice(selections_.begin(), selections_, kept);
  } else {
    selections_.push_front({key, database.select(GameFilter{criteria, fold_name})});
    if (selections_.size() > most_kept_selections) selections_.pop_back();
  }
  return selections_.front().games;
}

PgnGame Collections::game(const std::string& id, std::uint64_t number) const {
  const Database database = value_or_refuse(Database::open(existing_collection(folder_, id)));
  return value_or_refuse(database.game(number));
}

void Collections::forget_ended_imports() {
  std::erase_if(imports_, [](const auto& import) { return !import.second->is_running(); });
}

std::shared_ptr<CollectionImport> Collections::start_import(const std::string& id,
                                                            std::string file_name,
                                                            ReadOptions options) {
  fs::path file = collection_named(folder_, id);
  if (std::error_code missing; exists(symlink_status(file, missing)) && !is_collection_file(file)) {
    throw ApiError{409, "name-taken", "Something else is called " + file.string() + '.'};
  }
  const std::scoped_lock lock{import_mutex_};
  forget_ended_imports();
  if (imports_.contains(id)) {
    throw ApiError{409, "busy", "Another file is being added to " + quoted_excerpt(id) + '.'};
  }
  if (imports_.size() >= most_imports) {
    throw ApiError{429, "limit-exceeded", "Two files are being added already. Wait for one."};
  }
  std::ignore = create_private_folder(folder_);  // if that fails, the import says why
  auto import =
      std::make_shared<CollectionImport>(std::move(file), std::move(file_name), std::move(options));
  return imports_[id] = std::move(import);
}

std::shared_ptr<CollectionImport> Collections::running_import(const std::string& id) {
  const std::scoped_lock lock{import_mutex_};
  forget_ended_imports();
  if (imports_.contains(id)) return imports_[id];
  throw ApiError{404, "not-found", "No file is being added to " + quoted_excerpt(id) + '.'};
}

fs::path Collections::file_at_rest(const std::string& id) {
  fs::path file = existing_collection(folder_, id);
  forget_ended_imports();
  if (imports_.contains(id)) {
    throw ApiError{409, "busy", "A file is being added to it. Wait for that, or cancel it."};
  }
  // Opening it takes back what a killed import has left half done, so that it is whole by itself.
  // One that cannot be opened may still be put away.
  static_cast<void>(Database::open(file));
  return file;
}

std::string Collections::rename(const std::string& id, const std::string& name) {
  const std::scoped_lock lock{import_mutex_};
  const fs::path file = file_at_rest(id);
  if (name == id || move_file(file, collection_named(folder_, name))) return name;
  throw ApiError{409, "name-taken", "Another collection is called " + quoted_excerpt(name) + '.'};
}

std::string Collections::discard(const std::string& id) {
  const std::scoped_lock lock{import_mutex_};
  return move_collection(file_at_rest(id), folder_ / "deleted");
}

std::string Collections::restore(const std::string& id) {
  return move_collection(existing_collection(folder_ / "deleted", id), folder_);
}

}  // namespace luft::app
