#include "uci/session.hpp"

#include <fmt/format.h>

#include <array>
#include <condition_variable>
#include <luft/engine/opponent.hpp>
#include <map>
#include <random>

#include "common/text.hpp"
#include "common/waiting.hpp"
#include "uci/replies.hpp"

namespace luft::uci {
namespace {

void wait_for_either(const std::stop_token& first, const std::stop_token& second) {
  std::stop_source either;
  const auto signal = [&] { either.request_stop(); };
  const std::stop_callback on_first{first, signal};
  const std::stop_callback on_second{second, signal};
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any{}.wait(lock, either.get_token(), [] { return false; });
}

// Only a clock as the one limit leaves the time to the player.
std::chrono::milliseconds believable_time(const GameSoFar& game, const SearchOptions& options) {
  if (!options.rating || !options.clock || options.time || options.nodes || options.depth)
    return {};
  return Opponent::with_rating(*options.rating, options.seed)
      ->thinking_time(*options.clock, game.start, game.played)
      .value_or(std::chrono::milliseconds{});
}

}  // namespace

Session::Session(std::function<void(const std::string&)> write,
                 std::chrono::milliseconds quiet_time)
    : write_(std::move(write)), quiet_time_(quiet_time), game_seed_(std::random_device{}()) {}

Session::~Session() { stop_open_ended_searches(); }

bool Session::obey(std::string_view line, bool is_cut_short) {
  static const std::map<std::string_view, void (Session::*)(Words)> commands{
      {"uci", &Session::identify},
      {"isready", &Session::confirm_ready},
      {"setoption", &Session::set_option},
      {"ucinewgame", &Session::start_new_game},
      {"position", &Session::set_position},
      {"go", &Session::go},
      {"stop", &Session::stop},
      {"ponderhit", &Session::ponder_hit},
      {"quit", &Session::stop},
      {"debug", nullptr},
      {"register", nullptr}};

  std::erase_if(searches_, [](const auto& search) { return search->is_answered.load(); });
  // The protocol asks for unknown words to be skipped, and the rest of the line to be obeyed.
  const std::vector<std::string_view> words = split_words(line);
  for (std::size_t index = 0; index < words.size(); ++index) {
    const auto command = commands.find(words[index]);
    if (command == commands.end()) continue;
    Words arguments = Words{words}.subspan(index + 1);
    // A line that was cut keeps only its command. So a `go` is still answered, at once, and never
    // from an earlier `position`.
    constexpr std::array<std::string_view, 2> at_once{"depth", "1"};
    if (is_cut_short) arguments = command->first == "go" ? Words{at_once} : Words{};
    if (command->second != nullptr) (this->*command->second)(arguments);
    return command->first != "quit";
  }
  if (!words.empty()) tell({"Unknown command: " + std::string{words[0]}});
  return true;
}

void Session::identify(Words /*words*/) {
  send("id name Luft " LUFT_VERSION "\nid author the Luft authors");
  for (const std::string& line : option_lines()) send(line);
  send("uciok");
}

void Session::confirm_ready(Words /*words*/) {
  if (searches_.empty()) jobs_.wait_until_idle();
  send("readyok");
}

void Session::set_option(Words words) {
  const Settings before = settings_;
  if (const auto result = settings_.set(words); !result) return tell({result.error().message()});
  if (settings_.syzygy_path != before.syzygy_path) {
    jobs_.add([this, folders = settings_.syzygy_path] { open_tables(folders); });
  }
  if (settings_.book_file != before.book_file) {
    jobs_.add([this, path = settings_.book_file] { open_book(path); });
  }
  if (settings_.hash == before.hash && settings_.threads == before.threads) return;
  jobs_.add([this, options = EngineOptions{settings_.hash, settings_.threads}] {
    rebuild_engine(options);
  });
}

void Session::start_new_game(Words /*words*/) {
  game_seed_ = std::random_device{}();
  jobs_.add([this] { engine_->clear(); });
}

void Session::set_position(Words words) {
  Warnings warnings;
  Result<GameSoFar> game = read_position(words, settings_.chess960 != 0, warnings);
  if (!game) warnings.push_back("Bad position. " + game.error().message());
  tell(warnings);
  // A move for the position before would look like an answer, so that one is forgotten.
  game_ = game ? std::optional{std::move(*game)} : std::nullopt;
}

void Session::go(Words words) {
  stop_open_ended_searches();
  const auto search = std::make_shared<Search>();
  Warnings warnings;
  search->game = game_;
  search->settings = settings_;
  search->request = read_go(words, game_ ? game_->current : Position{}, settings_, warnings);
  tell(warnings);

  SearchOptions& options = search->request.options;
  options.seed = settings_.seed != 0 ? settings_.seed : game_seed_;
  options.stop = search->stop.get_token();
  if (search->request.ponder) options.ponder_hit = search->ponder_hit.get_token();
  searches_.push_back(search);
  jobs_.add([this, search] { answer(*search); });
}

void Session::stop(Words /*words*/) {
  for (const auto& search : searches_) search->stop.request_stop();
}

void Session::ponder_hit(Words /*words*/) {
  for (const auto& search : searches_) search->ponder_hit.request_stop();
}

void Session::stop_open_ended_searches() {
  for (const auto& search : searches_) {
    const bool is_pondering = search->request.ponder && !search->ponder_hit.stop_requested();
    if (is_pondering || search->request.is_open_ended()) search->stop.request_stop();
  }
}

void Session::send(const std::string& lines) {
  const std::lock_guard lock{write_mutex_};
  write_(lines);
}

void Session::tell(const Warnings& sentences) {
  for (const std::string& sentence : sentences) send("info string " + printable(sentence));
}

void Session::rebuild_engine(const EngineOptions& options) {
  engine_.reset();  // first, or both tables would be in memory at once
  Result<Engine> engine = Engine::create(options);
  if (!engine) tell({engine.error().message() + " The default Hash and Threads apply."});
  engine_ = engine ? std::move(*engine) : Engine{};
}

void Session::open_tables(const std::string& folders) {
  tables_.reset();
  damage_told_ = 0;
  engine_->clear();  // what it remembers may rest on the old tables
  if (folders.empty()) return;
  Result<SyzygyTables> tables = SyzygyTables::open(folders);
  if (!tables) return tell({tables.error().message() + " No tables are used."});
  tables_ = *std::move(tables);
  tell({fmt::format("Found Syzygy tables of up to {} pieces.", tables_->max_pieces())});
}

void Session::open_book(const std::string& path) {
  book_ = {};
  if (path.empty()) return;
  Result<Book> book = Book::open(path);
  if (!book) return tell({book.error().message() + " No book is used."});
  book_ = *std::move(book);
}

void Session::tell_of_damage() {
  const Warnings damage = tables_ ? tables_->damage() : Warnings{};
  for (; damage_told_ < damage.size(); ++damage_told_) tell({damage[damage_told_]});
}

void Session::answer(Search& search) {
  const GoRequest& request = search.request;
  const std::string reply = choose_reply(search);
  if (request.infinite) wait_for_either(request.options.stop, {});
  if (request.ponder) wait_for_either(request.options.stop, request.options.ponder_hit);
  search.is_answered = true;
  send(reply);
}

std::string Session::choose_reply(const Search& search) {
  if (!search.game) return "info string There is no position.\nbestmove 0000";
  const Position& position = search.game->current;
  const SearchOptions& options = search.request.options;
  if (search.settings.own_book != 0 && search.request.allows_book()) {
    if (const auto move = book_.choose(position, options.seed))
      return book_move_lines(position, *move);
  }
  return think(*search.game, options, search.settings);
}

std::string Session::think(const GameSoFar& game, SearchOptions options, const Settings& settings) {
  ShownChances chances = settings.show_wdl != 0 ? ShownChances::by_score : ShownChances::none;
  if (chances == ShownChances::by_score && options.tablebase != nullptr) {
    const std::optional<TablebaseEntry> entry = options.tablebase->probe(game.current);
    const bool is_drawn =
        entry && entry->wdl_with_clock() != Wdl::win && entry->wdl_with_clock() != Wdl::loss;
    if (is_drawn) chances = ShownChances::proven_draw;
  }
  const auto info = [&](const Analysis& analysis) {
    return info_lines(game.current, analysis, chances);
  };
  const auto started = std::chrono::steady_clock::now();
  const auto quiet_until = started + quiet_time_;
  options.on_progress = [&](const Analysis& so_far) { send(info(so_far)); };
  options.on_root_move = [&](Move move, int number, int depth) {
    if (std::chrono::steady_clock::now() < quiet_until) return;
    send(current_move_line(game.current, move, number, depth));
  };
  if (tables_) options.tablebase = &*tables_;
  const Analysis analysis = *engine_->search(game.start, game.played, options);
  tell_of_damage();
  app::sleep_until(started + believable_time(game, options), options.stop);
  return info(analysis) + '\n' + best_move_line(game.current, analysis);
}

}  // namespace luft::uci
