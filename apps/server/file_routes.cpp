#include "server/file_routes.hpp"

#include <luft/core/printable.hpp>

#include "common/text.hpp"
#include "server/api_error.hpp"
#include "server/game_folder.hpp"
#include "server/import.hpp"
#include "server/request_body.hpp"
#include "server/route_path.hpp"
#include "server/summaries.hpp"

namespace luft::app {
namespace {

namespace fs = std::filesystem;

// `path` is LANGUAGE/ENCODING/NAME.
Upload upload_of(std::string_view path, const std::string& bytes) {
  ReadOptions options = take_read_options(path);
  return {std::string{path}, bytes, std::move(options)};
}

std::string name_in(const RequestBody& body) {
  std::string name{trimmed(body.text("name"))};
  if (lower_case(name).ends_with(".pgn")) name.resize(name.size() - 4);
  if (const auto problem = name_problem(name)) throw ApiError{422, "bad-name", *problem};
  return name;
}

Json rename_file(GameStore& games, const fs::path& file, const std::string& name) {
  const fs::path renamed = file_named(games.folder(), name);
  if (renamed != file) {
    games.while_closed(file, [&] {
      if (move_file(file, renamed)) return;
      throw ApiError{409, "name-taken", "Another file is called " + quoted_excerpt(name) + '.'};
    });
  }
  return {{"id", id_of_file(renamed)}};
}

Json move_into(const fs::path& folder, const fs::path& file) {
  return {{"id", id_of_file(move_to_free_name(file, folder))}};
}

}  // namespace

std::optional<Json> answer_about_files(GameStore& games, bool is_post, std::string_view path,
                                       const std::string& body) {
  const fs::path bin = games.folder() / "deleted";
  const std::string area = take_segment(path);
  if (area == "import" && is_post) return import_games(upload_of(path, body), games.folder());
  if (area == "check" && is_post) return check_import(upload_of(path, body));
  const std::string id = take_segment(path);
  if (area == "deleted" && is_post && path == "restore") {
    return move_into(games.folder(), file_of_id(bin, id));
  }
  if (area != "files") return std::nullopt;

  const fs::path file = file_of_id(games.folder(), id);
  if (!is_post && path.empty()) {
    return Json{{"id", id}, {"name", file.stem().string()}, {"games", summaries_of_file(file)}};
  }
  if (is_post && path == "rename") return rename_file(games, file, name_in(RequestBody{body}));
  if (!is_post || path != "delete") return std::nullopt;
  Json deleted;
  games.while_closed(file, [&] { deleted = move_into(bin, file); });
  return deleted;
}

}  // namespace luft::app
