// Fills a folder with the engine's games against itself, a file for each seed. A file that is there
// already is left alone, so the same command carries on after it was stopped.
#include <fmt/format.h>

#include <filesystem>
#include <luft/files/pgn_file.hpp>

#include "common/atomic_file.hpp"
#include "common/command_line.hpp"
#include "common/progress.hpp"
#include "network/self_play.hpp"

namespace luft::tools {
namespace {

using namespace app;

struct GenerateOptions {
  std::string folder;
  std::optional<std::string> starts;
  std::uint64_t first_seed = 1;
  int files = 100;
  int games = 500;
  std::uint64_t nodes = 1000;
};

// Every seventh position of each game's first 35 moves: an odd step, so that both sides start.
std::vector<Position> read_starts(const std::string& path) {
  PgnFile file = value_or_fail(open_pgn(path), ExitStatus::bad_call);
  std::vector<Position> starts;
  while (const auto game = file.next()) {
    const std::vector<const PgnNode*> line = game->mainline();
    for (std::size_t ply = 6; ply < std::min<std::size_t>(line.size(), 70); ply += 7) {
      starts.push_back(line[ply]->position());
    }
  }
  if (file.error()) throw Failure{ExitStatus::bad_input, file.error()->message()};
  if (starts.empty()) throw Failure{ExitStatus::bad_input, path + " has no game to start from."};
  return starts;
}

ExitStatus run(const GenerateOptions& options) {
  const auto starts = options.starts ? read_starts(*options.starts) : std::vector<Position>{};
  std::filesystem::create_directories(options.folder);
  Progress progress{options.files, "files"};
  for (int file = 0; file < options.files; progress.advance(), ++file) {
    const std::uint64_t seed = options.first_seed + file;
    const std::string path = fmt::format("{}/{:06}.games", options.folder, seed);
    if (std::filesystem::exists(path)) continue;
    write_atomically(path, pack(play_games({options.nodes, starts}, options.games, seed)));
  }
  return ExitStatus::success;
}

void define(Command command, GenerateOptions& options) {
  constexpr int most = 1'000'000'000;
  command.option("folder", options.folder, "Where the files go").required();
  command.option("--starts", options.starts, "A PGN file whose positions start most games")
      .value_name("FILE");
  command.option("--first-seed", options.first_seed, "The seed of the first file")
      .value_name("N")
      .show_default();
  command.option("--files", options.files, "How many files").range(1, most).show_default();
  command.option("--games", options.games, "Games in a file").range(1, most).show_default();
  command.option("--nodes", options.nodes, "The least nodes for a move")
      .range(1, most)
      .show_default();
  command.on_run([&] { return run(options); });
}

}  // namespace
}  // namespace luft::tools

int main(int argc, char** argv) {
  luft::tools::GenerateOptions options;
  return luft::app::run_program(
      "generate-games", "Play the engine against itself, to train its network on.", argc, argv,
      [&](luft::app::Command command) { luft::tools::define(command, options); });
}
