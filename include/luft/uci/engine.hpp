#pragma once

#include <chrono>
#include <luft/engine/analyser.hpp>
#include <luft/uci/option.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace luft {

/// How to run another engine.
struct UciEngineOptions {
  /// Its arguments, each passed as it is.
  std::vector<std::string> arguments{};
  /// How long it may take to start, to get ready or to stop, and how long it may be silent in a
  /// search though it is asked `isready`. From a millisecond to a day.
  std::chrono::milliseconds timeout = std::chrono::seconds{15};
};

/// A program that speaks UCI, such as Stockfish, as an `Analyser`. It ends with this object, or
/// with your process, and so do the processes that it has started.
///
/// If it crashes, hangs, floods its output or plays an illegal move, it is ended and the call fails
/// with `engine_failed`. The next call starts it again, with the options that were set.
///
/// A search fails with `invalid_argument` if it asks for a `level`, a `rating` or a `tablebase`, or
/// for several lines, Chess960 or pondering from an engine with no option for that. If the engine
/// gives a move and no score, as from its book, the analysis has depth 0 and a level score.
///
/// Link the CMake target `luft::uci`.
class UciEngine : public Analyser {
 public:
  /// Starts `program`, and waits for it to introduce itself. A name without a slash is looked for
  /// in PATH. No shell reads it or the arguments.
  static Result<UciEngine> start(const std::string& program, const UciEngineOptions& options = {});

  /// A moved-from engine can only be assigned to or destroyed.
  UciEngine(UciEngine&& other) noexcept;
  UciEngine& operator=(UciEngine&& other) noexcept;
  ~UciEngine() override;

  /// What it calls itself, or else `program`, as printable UTF-8.
  [[nodiscard]] const std::string& name() const noexcept;
  /// Who wrote it. Empty if it does not say.
  [[nodiscard]] const std::string& author() const noexcept;
  /// What it offers, in its own order.
  [[nodiscard]] const std::vector<UciOption>& options() const noexcept;
  /// The option of that name, in capitals or not. Null if there is none.
  [[nodiscard]] const UciOption* find_option(std::string_view name) const;

  /// Sets an option, or presses a button, and waits until the engine is ready. Fails with
  /// `invalid_argument` if there is no such option or the value does not fit it, and for MultiPV
  /// and UCI_Chess960, which each search sets.
  Result<void> set_option(std::string_view name, std::string_view value = {});

  /// Tells it that a new game begins.
  void clear() override;

 private:
  class Impl;
  explicit UciEngine(std::unique_ptr<Impl> impl) noexcept;

  Result<Analysis> analyse(const Position& position, const Position& start,
                           std::span<const Move> played, const SearchOptions& options) override;

  std::unique_ptr<Impl> impl_;
};

}  // namespace luft

template <>
struct luft::detail::Expiring<luft::UciEngine> : UciEngine {
  [[nodiscard]] std::vector<UciOption> options() const { return UciEngine::options(); }
};
