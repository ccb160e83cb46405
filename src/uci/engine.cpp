#include <luft/core/printable.hpp>
#include <luft/uci/engine.hpp>

#include "core/text.hpp"
#include "uci/commands.hpp"
#include "uci/introduction.hpp"
#include "uci/running_search.hpp"

namespace luft {

using namespace detail;

class UciEngine::Impl {
 public:
  Impl(const std::string& program, const UciEngineOptions& options)
      : command_(options.arguments), timeout_(options.timeout), self_{printable(program)} {
    command_.insert(command_.begin(), program);
  }
  ~Impl() {
    if (connection_) connection_->quit();
  }

  [[nodiscard]] const Introduction& self() const noexcept { return self_; }

  // Runs `talk`, starting the engine if need be. If that fails or throws, nobody knows what the
  // engine is doing, so it is ended.
  template <class Talk>
  auto converse(Talk talk) -> decltype(talk(std::declval<Connection&>())) {
    if (!connection_) {
      if (const auto launched = launch(); !launched) return launched.error();
    }
    std::unique_ptr<Connection> connection = std::move(connection_);
    auto result = talk(*connection);
    if (!result) return blamed(result.error());
    connection_ = std::move(connection);
    return result;
  }

  Result<void> set(std::string_view name, std::string_view value) {
    const UciOption* const option = self_.find_option(name);
    if (!option) return refusal(concat("has no option ", quoted_excerpt(name), "."));
    const Result<std::string> command = setoption_command(*option, value);
    if (!command) return command.error();
    const bool is_button = option->type() == UciOption::Type::button;
    const auto is_in_force = [&](const Setting& each) { return each.command == *command; };
    if (std::any_of(settings_.begin(), settings_.end(), is_in_force)) return {};

    Result<void> done = converse([&](Connection& engine) {
      engine.send(*command);
      return engine.await_readiness();
    });
    if (!done || is_button) return done;
    std::erase_if(settings_, [&](const Setting& each) { return each.option == option; });
    settings_.push_back({option, *command});
    return {};
  }

  // Sets the options that a search implies, or says which the engine lacks.
  Result<void> prepare(const Position& position, const SearchOptions& options) {
    if (options.level || options.rating)
      return refusal("has no levels. Its own options set its strength.");
    if (options.tablebase) return refusal("reads endgame tables only through its own options.");
    const std::size_t lines = SearchReport{position, options}.wanted_lines();
    const bool has_lines = self_.find_option("MultiPV");
    const bool has_chess960 = self_.find_option("UCI_Chess960");
    const bool ponders = must_ponder(options);
    if (lines > 1 && !has_lines) return refusal("shows only one line: it has no option MultiPV.");
    if (position.is_chess960() && !has_chess960) return refusal("does not play Chess960.");
    if (ponders && !self_.find_option("Ponder")) return refusal("cannot ponder.");

    Result<void> done;
    if (has_lines && lines > 0) done = set("MultiPV", std::to_string(lines));
    if (done && has_chess960) done = set("UCI_Chess960", position.is_chess960() ? "true" : "false");
    if (done && ponders) done = set("Ponder", "true");
    return done;
  }

 private:
  struct Setting {
    const UciOption* option;
    std::string command;
  };

  Result<void> launch() {
    auto process = ChildProcess::start(command_);
    if (!process) {
      return process.error().with_message(
          concat("Cannot start ", printable(command_[0]), ": ", process.error().message(), "."));
    }
    auto engine = std::make_unique<Connection>(std::move(*process), timeout_);
    // Only the first introduction is kept, since callers hold references into it.
    Result<void> done = engine->ask("uci", "uciok", [&](std::string_view line) {
      if (!is_introduced_) self_.read(line);
    });
    if (!done) return blamed(done.error());
    is_introduced_ = true;
    for (const Setting& setting : settings_) engine->send(setting.command);
    if (done = engine->await_readiness(); !done) return blamed(done.error());
    connection_ = std::move(engine);
    return {};
  }

  [[nodiscard]] Error blamed(const Error& predicate) const {
    return predicate.with_message(concat(self_.name, ' ', predicate.message()));
  }
  [[nodiscard]] Error refusal(std::string predicate) const {
    return blamed({ErrorCode::invalid_argument, std::move(predicate)});
  }

  std::vector<std::string> command_;
  std::chrono::milliseconds timeout_;
  Introduction self_;
  bool is_introduced_ = false;
  std::vector<Setting> settings_;  // in the order in which they were made
  std::unique_ptr<Connection> connection_;
};

UciEngine::UciEngine(std::unique_ptr<Impl> impl) noexcept : impl_(std::move(impl)) {}
UciEngine::UciEngine(UciEngine&& other) noexcept = default;
UciEngine& UciEngine::operator=(UciEngine&& other) noexcept = default;
UciEngine::~UciEngine() = default;

Result<UciEngine> UciEngine::start(const std::string& program, const UciEngineOptions& options) {
  if (options.timeout.count() < 1 || options.timeout > std::chrono::hours{24}) {
    return Error{ErrorCode::invalid_argument, "The timeout must be from 1 ms to a day."};
  }
  if (program.empty()) return Error{ErrorCode::invalid_argument, "The engine's path is empty."};
  const auto has_nul = [](const std::string& word) { return word.find('\0') != word.npos; };
  if (has_nul(program) ||
      std::any_of(options.arguments.begin(), options.arguments.end(), has_nul)) {
    return Error{ErrorCode::invalid_argument, "The engine's path or an argument has a NUL byte."};
  }
  auto impl = std::make_unique<Impl>(program, options);
  const auto started = impl->converse([](Connection&) { return Result<void>{}; });
  if (!started) return started.error();
  return UciEngine{std::move(impl)};
}

const std::string& UciEngine::name() const noexcept { return impl_->self().name; }
const std::string& UciEngine::author() const noexcept { return impl_->self().author; }
const std::vector<UciOption>& UciEngine::options() const noexcept { return impl_->self().options; }

const UciOption* UciEngine::find_option(std::string_view name) const {
  return impl_->self().find_option(name);
}

Result<void> UciEngine::set_option(std::string_view name, std::string_view value) {
  const UciOption* const option = find_option(name);
  if (option && (option == find_option("MultiPV") || option == find_option("UCI_Chess960"))) {
    return Error{ErrorCode::invalid_argument,
                 option->name() + " cannot be set: it follows from what is searched."};
  }
  return impl_->set(name, value);
}

void UciEngine::clear() {
  // An engine that fails here is started afresh by the next call, which clears it too.
  static_cast<void>(impl_->converse([](Connection& engine) {
    engine.send("ucinewgame");
    return engine.await_readiness();
  }));
}

Result<Analysis> UciEngine::analyse(const Position& position, const Position& start,
                                    std::span<const Move> played, const SearchOptions& options) {
  if (const auto prepared = impl_->prepare(position, options); !prepared) return prepared.error();
  if (position.count_legal_moves() == 0) return Analysis::create(position, {});
  return impl_->converse([&](Connection& engine) -> Result<Analysis> {
    // This also drops whatever it has said since its last move.
    if (const auto ready = engine.await_readiness(); !ready) return ready.error();
    engine.send(position_command(start, played));
    return RunningSearch{engine, position, options}.run();
  });
}

}  // namespace luft
