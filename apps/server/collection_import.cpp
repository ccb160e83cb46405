#include "server/collection_import.hpp"

#include <fmt/format.h>

#include <luft/database/database.hpp>
#include <luft/files/pgn_file.hpp>

#include "common/database_json.hpp"
#include "server/api_error.hpp"
#include "server/summaries.hpp"

namespace luft::app {
namespace {

// What the user should hear of a file's games.
struct ImportRemarks {
  void note(const PgnChunk& chunk) {
    for (const PgnEntry& game : chunk.entries()) {
      const PgnReport& report = game.report();
      is_encoding_guessed |= !report.is_utf8();
      if (!report.warnings().empty()) add(warnings, game, report.warnings().front());
      if (report.errors().empty()) continue;
      add(errors, game, report.errors().front());
      const PgnProblem& last = report.errors().back();
      if (last.code() == ErrorCode::unreadable_input) damage = last.message();
    }
  }

  static void add(Warnings& list, const PgnEntry& game, const PgnProblem& problem) {
    if (list.size() >= most_listed) return;
    list.push_back(fmt::format("{}: Game {}. {}", game.text_name(), game.report().number(),
                               with_place(problem)));
  }

  static constexpr std::size_t most_listed = 50;
  Warnings errors;
  Warnings warnings;
  std::optional<std::string> damage;
  bool is_encoding_guessed = false;
};

template <class T>
T value_or_not_saved(Result<T> result) {
  if (result) return std::move(result).value();
  if (result.error().code() != ErrorCode::unwritable_output) throw ApiError{result.error()};
  throw ApiError{507, "not-saved", result.error().message()};
}

void remove_if_without_games(const std::filesystem::path& file) {
  const Result<Database> database = Database::open(file);
  if (std::error_code ignored; database && database->size().value_or(1) == 0) remove(file, ignored);
}

}  // namespace

CollectionImport::CollectionImport(std::filesystem::path database, std::string name,
                                   ReadOptions options)
    : database_(std::move(database)),
      name_(std::move(name)),
      options_(std::move(options)),
      report_(std::async(std::launch::async, [this] { return run(); })) {}

std::shared_ptr<Receiver> CollectionImport::receiver_for(std::shared_ptr<CollectionImport> import) {
  struct Feeder final : Receiver {
    explicit Feeder(std::shared_ptr<CollectionImport> fed) : import(std::move(fed)) {}
    ~Feeder() override { import->request_stop(); }

    void take(std::string_view part) override { import->pipe_.write(part); }
    Reply finish() override try {
      import->pipe_.end();
      return {.body = json_line(import->report())};
    } catch (const ApiError& error) {
      return {.status = error.status, .body = json_line(error.body)};
    }

    std::shared_ptr<CollectionImport> import;
  };
  return std::make_shared<Feeder>(std::move(import));
}

bool CollectionImport::is_running() const {
  return report_.wait_for(std::chrono::seconds{0}) != std::future_status::ready;
}

Json CollectionImport::progress() const {
  return {{"bytes", bytes_.load()}, {"read", games_.load()}};
}

void CollectionImport::request_stop() {
  stop_.request_stop();
  pipe_.break_off();
}

Json CollectionImport::report() const { return std::shared_future{report_}.get(); }

Json CollectionImport::run() {
  std::error_code missing;
  const bool is_new = !exists(database_, missing);
  const auto clean_up = [&] {
    pipe_.break_off();
    if (is_new) remove_if_without_games(database_);
  };
  try {
    Json report = add_games();
    clean_up();
    return report;
  } catch (...) {
    clean_up();
    throw;
  }
}

Json CollectionImport::add_games() {
  // A body that breaks off must not pass for the end of the file, which would end a game too.
  const auto read = [&](char* buffer, std::size_t size) -> Result<std::size_t> {
    const std::optional<std::size_t> count = pipe_.read(buffer, size);
    if (!count) return Error{ErrorCode::unreadable_input, "The upload was cancelled."};
    bytes_ += *count;
    return *count;
  };
  ImportRemarks remarks;
  const auto note = [&](const PgnChunk& chunk, const ImportTotals& so_far) {
    remarks.note(chunk);
    games_ = so_far.read();
  };
  TextFile file = value_or_refuse(TextFile::from_reader(
      read, name_, {.encoding = options_.encoding, .warnings = &remarks.warnings}));
  Database database = value_or_not_saved(Database::open_or_create(database_));
  const ImportTotals totals = value_or_not_saved(database.add(
      pgn_source(std::move(file)), {.reading = {.pgn = {.language = options_.language}},
                                    .on_progress = note,
                                    .stop = stop_.get_token()}));

  const bool is_cancelled = stop_.stop_requested();
  if (totals.added() + totals.duplicates() == 0 && !is_cancelled) {
    throw ApiError{422, "unreadable-input",
                   remarks.errors.empty() ? "There is no game in " + name_ + '.'
                                          : remarks.damage.value_or(remarks.errors.front())};
  }
  remarks.warnings.resize(std::min(remarks.warnings.size(), ImportRemarks::most_listed));
  Json report = import_json(totals);
  report["cancelled"] = is_cancelled;
  report["damage"] = value_or_null(remarks.damage);
  report["errors"] = remarks.errors;
  report["warnings"] = remarks.warnings;
  report["encoding_guessed"] = remarks.is_encoding_guessed;
  return report;
}

}  // namespace luft::app
