#pragma once

#include "server/player_report.hpp"
#include "server/request_body.hpp"

namespace luft::app {

// The routes of docs/programmers/api.md: puzzles, and a player's report.
class Training {
 public:
  Training(const std::filesystem::path& games_folder, std::shared_ptr<const Computer> computer);

  // Nothing if `path` is none of them.
  std::optional<Reply> answer(bool is_post, std::string_view path, const std::string& text,
                              Quota& searches);

 private:
  Json list_sets();
  Json import_set(const std::string& file_name, const std::string& bytes);
  Json next_puzzle(const RequestBody& body);
  Json try_move(const RequestBody& body, Quota& searches);
  Reply worksheet(const RequestBody& body);

  std::shared_ptr<const Computer> computer_;
  std::filesystem::path progress_file_;
  PuzzleSets sets_;
  PlayerReporter reporter_;
};

}  // namespace luft::app
