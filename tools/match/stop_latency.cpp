// Measures how soon a UCI engine answers `stop`, and how much memory it takes.
#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <thread>

#include "common/command_line.hpp"
#include "common/terminal.hpp"
#include "uci/connection.hpp"

namespace luft::match {
namespace {

using Clock = std::chrono::steady_clock;

struct LatencyOptions {
  std::string program;
  int hash = 64;
  int threads = 1;
};

void await_line(detail::Connection& engine, std::string_view prefix) {
  const Clock::time_point deadline = Clock::now() + engine.timeout();
  while (Clock::now() < deadline) {
    const auto line = app::value_or_fail(engine.next_line(engine.timeout()));
    if (line && line->starts_with(prefix)) return;
  }
  throw app::Failure{app::ExitStatus::bad_input, fmt::format("No \"{}\" came.", prefix)};
}

// In milliseconds, sorted. It speaks below `UciEngine`, whose own delay would be counted.
std::vector<double> measure_stops(const LatencyOptions& options) {
  detail::Connection engine{app::value_or_fail(detail::ChildProcess::start({options.program})),
                            std::chrono::seconds{30}};
  engine.send(fmt::format("uci\nsetoption name Hash value {}\nsetoption name Threads value {}",
                          options.hash, options.threads));
  std::vector<double> waits;
  for (int round = 1; round <= 50; ++round) {
    engine.send("position startpos\nisready");
    await_line(engine, "readyok");
    engine.request("go infinite");
    std::this_thread::sleep_for(std::chrono::milliseconds{3 * round});
    const Clock::time_point asked = Clock::now();
    engine.send("stop");
    await_line(engine, "bestmove");
    waits.push_back(std::chrono::duration<double, std::milli>{Clock::now() - asked}.count());
  }
  std::ranges::sort(waits);
  return waits;
}

app::ExitStatus run(const LatencyOptions& options) {
  const std::vector<double> waits = measure_stops(options);
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  app::print(fmt::format("stop: median {:.1f} ms, worst {:.1f} ms of {}; peak memory {} MB\n",
                         waits[waits.size() / 2], waits.back(), waits.size(),
                         usage.ru_maxrss / 1024));
  return app::ExitStatus::success;
}

}  // namespace
}  // namespace luft::match

int main(int argc, char** argv) {
  using namespace luft;
  match::LatencyOptions options;
  return app::run_program(
      "stop-latency", "Measure how soon a UCI engine answers stop, and its peak memory.", argc,
      argv, [&](app::Command command) {
        command.option("PROGRAM", options.program, "The engine").required();
        command.option("--hash", options.hash, "Its Hash option").range(1, 65536).show_default();
        command.option("--threads", options.threads, "Its Threads option")
            .range(1, 256)
            .show_default();
        command.on_run([&] { return match::run(options); });
      });
}
