#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "uci/mock.hpp"

namespace luft::test {
namespace {

std::string start_with(const std::string& fault, std::chrono::milliseconds timeout = 30s) {
  return outcome(UciEngine::start(mock_program, {{fault}, timeout}));
}

// A busy machine may need longer than this timeout to start the mock, and then it is tried again.
std::string search_with(const std::string& fault, const SearchOptions& options) {
  for (auto timeout = 100ms; timeout < 30s; timeout *= 2) {
    auto engine = UciEngine::start(mock_program, {.timeout = timeout});
    if (engine && engine->set_option("Fault", fault)) return outcome(engine->search({}, options));
  }
  return "it never started";
}

TEST(UciFaults, AtTheStart) {
  EXPECT_EQ(outcome(UciEngine::start("no such engine; true")),
            "engine-failed: Cannot start no such engine; true: No such file or directory.");
  EXPECT_THAT(outcome(UciEngine::start({"cat\0x", 5})), HasSubstr("NUL"));
  EXPECT_THAT(start_with("exit"), HasSubstr("ended with status 3, saying \"no network file\"."));
  EXPECT_THAT(start_with("long-line"), HasSubstr("a line of more than 64 KiB"));
  EXPECT_THAT(start_with("flood"), HasSubstr("flooded its output"));
  for (const char* fault : {"hang", "deaf", "chatter", "error-flood"}) {
    EXPECT_THAT(start_with(fault, 50ms),
                testing::AnyOf(HasSubstr("did not answer \"uci\" in 50 ms"), HasSubstr("ended")));
  }
}

TEST(UciFaults, InASearch) {
  for (const auto& [fault, message] : {std::pair{"exit", "Mock 1 ended with status 3"},
                                       {"signal", "Mock 1 crashed with signal 15."},
                                       {"mute", "Mock 1 ended."},
                                       {"flood", "Mock 1 flooded its output."}}) {
    Mock mock;
    mock.engine.set_option("Fault", fault).value();
    EXPECT_THAT(outcome(mock.engine.search({}, {})), HasSubstr(message));
  }
  EXPECT_THAT(search_with("hang", {}),
              HasSubstr("engine-failed: Mock 1 did not answer \"isready\""));
  EXPECT_THAT(search_with("chatter", {.time = 1ms}), HasSubstr("Mock 1 did not answer"));
}

TEST(UciFaults, AMoveThatMayNotBePlayed) {
  Mock mock;
  for (const std::string move : {"e2e5", "e7e5", "e4", "e2e4q", "0000", "(none)", ""}) {
    EXPECT_THAT(outcome(mock.answer("bestmove " + move)),
                HasSubstr("engine-failed: Mock 1 played \"" + move + "\"."));
  }
  EXPECT_THAT(outcome(mock.answer("bestmove e2e4", {.moves = {first_move("d4")}})),
              HasSubstr("none of the moves to search"));
}

TEST(UciFaults, TheNextCallStartsTheEngineAgainWithItsOptions) {
  Mock mock;
  mock.engine.set_option("Reply", "info depth 1 score cp 1 pv a2a3;bestmove a2a3").value();
  mock.engine.set_option("Fault", "exit").value();
  EXPECT_FALSE(mock.engine.search({}, {}));
  mock.engine.set_option("Fault", "none").value();
  const auto give_up = [](const Analysis&) { throw std::runtime_error{"enough"}; };
  EXPECT_THROW(mock.engine.search({}, {.on_progress = give_up}).value(), std::runtime_error);
  EXPECT_EQ(mock.engine.search({}, {})->best_move(), first_move("a3"));
}

// The engine, and a process that it has started.
std::array<pid_t, 2> start_helper(Mock& mock) {
  mock.engine.set_option("Start Helper").value();
  const std::string log = mock.log();
  std::array<pid_t, 2> ids{};
  std::istringstream{log.substr(log.find("processes ") + 10)} >> ids[0] >> ids[1];
  return ids;
}

#ifdef __linux__
bool is_running(pid_t id) {
  std::string status;
  std::getline(std::ifstream{"/proc/" + std::to_string(id) + "/stat"}, status);
  return !status.empty() && status.find(") Z ") == std::string::npos;
}

bool ends_soon(pid_t id) {
  for (int round = 0; round < 1000 && is_running(id); ++round) std::this_thread::sleep_for(10ms);
  return !is_running(id);
}

TEST(UciProcesses, EndWithTheObjectAndAreWaitedFor) {
  std::optional<Mock> mock{std::in_place};
  const auto ids = start_helper(*mock);
  EXPECT_TRUE(is_running(ids[0]) && is_running(ids[1]));
  mock.reset();
  EXPECT_TRUE(ends_soon(ids[0]) && ends_soon(ids[1]));
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
}

TEST(UciProcesses, EndWhenTheirOwnerIsKilled) {
  const ScratchFolder folder;
  const std::string log = folder / "log";
  const pid_t owner = fork();
  if (owner == 0) {
    UciEngine engine = UciEngine::start(mock_program).value();
    if (engine.set_option("Log", log) && engine.set_option("Start Helper")) raise(SIGKILL);
    _exit(1);
  }
  waitpid(owner, nullptr, 0);
  std::ifstream words{log};
  for (std::string word; words >> word && word != "processes";) continue;
  std::array<pid_t, 2> ids{};
  ASSERT_TRUE(words >> ids[0] >> ids[1]);
  EXPECT_TRUE(ends_soon(ids[0]) && ends_soon(ids[1]));
}

TEST(UciProcesses, InheritNoDescriptorAndOutliveTheThreadThatStartedThem) {
  const int secret = fcntl(STDERR_FILENO, F_DUPFD, 100);
  std::optional<Mock> mock;
  std::thread{[&] { mock.emplace(); }}.join();
  const std::string descriptors = "/proc/" + std::to_string(start_helper(*mock)[0]) + "/fd/";
  EXPECT_EQ(access((descriptors + "0").c_str(), F_OK), 0);
  EXPECT_NE(access((descriptors + std::to_string(secret)).c_str(), F_OK), 0);
  close(secret);
}

TEST(UciProcesses, WritingToOneThatHasDiedRaisesNoSignal) {
  Mock mock;
  const auto ids = start_helper(mock);
  for (const pid_t id : ids) kill(id, SIGKILL);
  ASSERT_TRUE(ends_soon(ids[0]) && ends_soon(ids[1]));
  EXPECT_EQ(outcome(mock.engine.set_option("Hash", "2")), "engine-failed: Mock 1 ended.");
}
#endif

}  // namespace
}  // namespace luft::test
