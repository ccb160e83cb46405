#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/data_folder.hpp"
#include "common/game_storage.hpp"

// The files of the data folder, and the ids by which the API names them and their games.
namespace luft::app {

// Its name, without an ending of ".pgn" in lower case.
std::string id_of_file(const std::filesystem::path& file);
// The other way round.
std::filesystem::path file_name_of(const std::string& id);
// Throws an ApiError if there is none.
std::filesystem::path file_of_id(const std::filesystem::path& folder, const std::string& id);

// One game in a file of several. Its id is the file's whole name, a colon and the number.
struct EntryId {
  std::filesystem::path file_name;
  std::size_t number;  // from 1

  static std::optional<EntryId> from_text(std::string_view id);
  [[nodiscard]] std::string text() const;
};

std::string id_of(const GameStorage& storage);

// What someone has called the file. Empty if Luft has only dated it.
std::optional<std::string> given_name(const std::filesystem::path& file);

// Why a file cannot be called `name`, if it cannot.
std::optional<std::string> name_problem(std::string_view name);

// "NAME.pgn" for the first attempt, and then "NAME (2).pgn" and so on.
std::filesystem::path file_named(const std::filesystem::path& folder, std::string_view name,
                                 int attempt = 1);

// Never replaces a file: false if `to` exists. Throws an ApiError if it cannot be done.
[[nodiscard]] bool move_file(const std::filesystem::path& from, const std::filesystem::path& to);

// Moves a file into `folder`, under its own name if that is free, and else as "NAME (2)" and so on.
// Returns its new path.
std::filesystem::path move_to_free_name(const std::filesystem::path& file,
                                        const std::filesystem::path& folder);

}  // namespace luft::app
