#pragma once

#include <atomic>
#include <functional>
#include <luft/engine/engine.hpp>
#include <luft/openings/book.hpp>
#include <luft/syzygy/tables.hpp>
#include <mutex>
#include <stop_token>

#include "uci/job_queue.hpp"
#include "uci/requests.hpp"

namespace luft::uci {

// One conversation with a chess interface.
class Session {
 public:
  // `write` gets whole lines without the last newline, from one thread at a time. A search names
  // the move that it is on only after `quiet_time`, so as not to flood the interface.
  explicit Session(std::function<void(const std::string&)> write,
                   std::chrono::milliseconds quiet_time = std::chrono::seconds{3});
  // A search with a limit is finished first, so that a piped script gets its answer.
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Obeys one line of input. Returns false after `quit`.
  bool obey(std::string_view line, bool is_cut_short = false);

 private:
  // A `go` that may not have been answered yet.
  struct Search {
    std::stop_source stop;
    std::stop_source ponder_hit;
    GoRequest request;
    Settings settings;
    std::optional<GameSoFar> game;
    std::atomic<bool> is_answered = false;
  };

  void identify(Words words);
  void confirm_ready(Words words);
  void set_option(Words words);
  void start_new_game(Words words);
  void set_position(Words words);
  void go(Words words);
  void stop(Words words);
  void ponder_hit(Words words);

  void stop_open_ended_searches();
  void send(const std::string& lines);
  void tell(const Warnings& sentences);

  // These run on the queue's thread, which alone touches `engine_` and the files.
  void rebuild_engine(const EngineOptions& options);
  void open_tables(const std::string& folders);
  void open_book(const std::string& path);
  void tell_of_damage();
  void answer(Search& search);
  std::string choose_reply(const Search& search);
  std::string think(const GameSoFar& game, SearchOptions options, const Settings& settings);

  std::function<void(const std::string&)> write_;
  std::mutex write_mutex_;
  std::chrono::milliseconds quiet_time_;
  Settings settings_;
  std::optional<GameSoFar> game_ = GameSoFar{};  // none after a bad `position`
  std::uint64_t game_seed_;
  std::vector<std::shared_ptr<Search>> searches_;
  std::optional<Engine> engine_ = Engine{};
  std::optional<SyzygyTables> tables_;
  std::size_t damage_told_ = 0;
  Book book_;
  JobQueue jobs_;  // last, so that its jobs end before anything else is destroyed
};

}  // namespace luft::uci
