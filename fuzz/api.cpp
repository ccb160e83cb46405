// The server's routes, and the files that it keeps. The input is a series of steps, with a form
// feed between them. The first line of a step is "GET path", "POST path" or the name of a stored
// file, and the rest is the body or the file's content.
#include "server/api.hpp"

#include <unistd.h>

#include <fstream>

#include "common/json.hpp"
#include "require.hpp"

using namespace luft;
using namespace luft::app;
using namespace luft::fuzz;
namespace fs = std::filesystem;

namespace {

// A real search would take all of the fuzzer's time.
class FirstMoveAnalyser : public Analyser {
  Result<Analysis> analyse(const Position& position, const Position&, std::span<const Move>,
                           const SearchOptions& options) override {
    if (position.count_legal_moves() == 0) return Analysis::create(position, {});
    const Move move = options.moves.empty() ? position.legal_moves()[0] : options.moves[0];
    return Analysis::create(position, {Line{{move}, Score{}}});
  }
};

class FirstMoveComputer : public Computer {
  [[nodiscard]] std::unique_ptr<Analyser> make_analyser() const override {
    return std::make_unique<FirstMoveAnalyser>();
  }
  [[nodiscard]] Move choose_move(const Game& game, const Players&,
                                 const StopToken&) const override {
    return game.position().legal_moves()[0];
  }
  [[nodiscard]] bool accepts_draw(Color, const Game&, const Players&,
                                  const StopToken&) const override {
    return false;
  }
};

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

// A command has to name the game's version, which a fuzzer would not guess.
std::string with_version(const ApiHandler& api, std::string body) {
  const std::size_t at = body.find('@');
  if (at == std::string::npos) return body;
  const Json game = Json::parse(api("GET", "games/game", "").body);
  return body.replace(at, 1, std::to_string(game.value("version", std::int64_t{0})));
}

void take_step(const ApiHandler& api, const fs::path& folder, std::string_view step) {
  std::string_view path = take_until(step, '\n');
  if (path == "game.pgn" || path == "puzzles/set.csv" || path == "puzzles/progress.json") {
    std::ofstream{folder / path, std::ios::binary} << step;
    return;
  }
  const std::string_view method = take_until(path, ' ');
  const Reply reply = api(method, path, with_version(api, std::string{step}));
  require(reply.status != 500, reply.body);
  if (reply.type == "application/json" && !reply.stream && !reply.receiver) {
    require(Json::accept(reply.body), "a reply is JSON");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const fs::path folder = fs::temp_directory_path() / ("luft-fuzz-" + std::to_string(getpid()));
  fs::create_directories(folder / "puzzles");
  {
    const ApiHandler api = make_api(folder, std::make_shared<FirstMoveComputer>());
    for (std::string_view rest = as_text(data, size); !rest.empty();) {
      take_step(api, folder, take_until(rest, '\f'));
    }
  }
  fs::remove_all(folder);
  return 0;
}
