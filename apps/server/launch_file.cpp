#include "server/launch_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "common/terminal.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace luft::app {
namespace {

#ifdef __APPLE__
constexpr const char* opener = "open";
#else
constexpr const char* opener = "xdg-open";
#endif

// Empty if it cannot be written.
std::string write_redirect(const std::string& url) {
  std::error_code no_folder;
  std::string path =
      (std::filesystem::temp_directory_path(no_folder) / "luft-XXXXXX.html").string();
  const int file = mkstemps(path.data(), 5);
  if (file < 0) return {};
  const std::string page = fmt::format(
      "<!doctype html><meta http-equiv=refresh content='0;url={0}'><a href='{0}'>Luft</a>\n", url);
  const bool is_written = write(file, page.data(), page.size()) == std::ssize(page);
  close(file);
  if (is_written) return path;
  unlink(path.c_str());
  return {};
}

bool run_opener(std::string path) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {0, 1, 2}) {
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
  }
  // A group of its own, so that Ctrl-C ends the server and not the browser.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::string program = opener;
  const std::array<char*, 3> arguments{program.data(), path.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, opener, &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  return error == 0 && waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

void open_in_browser(const std::string& url) {
  // The opener may not return until the browser closes.
  std::thread{[url] {
    const std::string path = write_redirect(url);
    if (!path.empty() && run_opener(path)) {
      std::this_thread::sleep_for(std::chrono::seconds{30});  // for the browser to read it
    } else {
      report("No browser could be started. Open the address above in yours.");
    }
    unlink(path.c_str());
  }}.detach();
}

}  // namespace luft::app
