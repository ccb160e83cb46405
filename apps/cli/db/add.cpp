#include <fmt/format.h>

#include <filesystem>
#include <luft/core/printable.hpp>

#include "cli/db/commands.hpp"
#include "cli/pgn/commands.hpp"
#include "cli/pgn/reading.hpp"
#include "cli/same_file.hpp"
#include "common/database_json.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

struct AddOptions {
  std::string database;
  ReadingOptions reading;
  bool json = false;
};

// A new database is made only once there is some input, so that a mistyped FILE leaves none behind.
class Import {
 public:
  explicit Import(std::string path) : path_(std::move(path)) {
    if (std::error_code error; std::filesystem::exists(path_, error)) open();
  }

  void add(GameBatch batch) { require(open().add(std::move(batch))); }

  ImportTotals finish() {
    require(open().flush());
    return importer_->totals();
  }

  // After the input has failed, or the database. Returns a sentence on what was added, or nothing.
  std::string keep_what_was_read() {
    if (!importer_) return "";
    const bool is_writable = importer_->flush().has_value();
    if (is_writable && importer_->totals().added() == 0) return "";
    return fmt::format(" Added {} to {}, and then stopped.",
                       counted_games(importer_->totals().added()), path_);
  }

 private:
  static void require(const Result<void>& done) {
    if (!done) throw Failure{ExitStatus::bad_call, done.error().message()};
  }

  GameImporter& open() {
    if (!importer_) importer_.emplace(value_or_file_failure(Database::open_or_create(path_)));
    return *importer_;
  }

  std::string path_;
  std::optional<GameImporter> importer_;
};

class AddJob : public ChunkJob {
 public:
  explicit AddJob(Import& import) : import_(import) {}

  bool read_game(PgnChunk& chunk) override { return batch_.read_next(chunk); }
  void deliver(const PgnChunk& /*chunk*/, std::size_t /*file*/) override {
    import_.add(std::move(batch_));
  }

 private:
  Import& import_;
  GameBatch batch_;
};

void print_import(const AddOptions& options, const ImportTotals& totals) {
  if (totals.with_errors() > 0) {
    const std::optional<std::string>& rejects = options.reading.rejects;
    report(fmt::format("Left out {} with errors: {}.", counted_games(totals.with_errors()),
                       rejects ? "see " + *rejects : "--rejects FILE keeps such games"));
  }
  if (totals.of_other_variants() > 0) {
    report(fmt::format("Left out {} of a variant: a database holds standard chess and Chess960.",
                       counted_games(totals.of_other_variants())));
  }
  if (options.json) return print(json_line(import_json(totals)));
  const std::uint64_t duplicates = totals.duplicates();
  print(printable(fmt::format("Added {} of {} to {}.{}", totals.added(),
                              counted_games(totals.read()), options.database,
                              duplicates == 0 ? ""
                                              : fmt::format(" {} {} there already.", duplicates,
                                                            duplicates == 1 ? "was" : "were"))) +
        '\n');
}

ExitStatus run(const AddOptions& options) {
  std::error_code error;
  if (options.database == "-" || (lower_case(options.database).ends_with(".pgn") &&
                                  !std::filesystem::exists(options.database, error))) {
    throw Failure{
        ExitStatus::bad_call,
        fmt::format("The database comes first, and {} is no name for one. Try: luft db add "
                    "games.db FILE...",
                    quoted_excerpt(options.database))};
  }
  for (const std::string& path : options.reading.every_path()) {
    if (!is_same_file(path, options.database)) continue;
    throw Failure{ExitStatus::bad_call, path + " cannot be both the database and a file of PGN."};
  }
  require_apart_from_standard_output(options.database);
  Import import{options.database};
  try {
    read_games(options.reading, [&] { return std::make_unique<AddJob>(import); });
    const ImportTotals totals = import.finish();
    print_import(options, totals);
    return totals.with_errors() + totals.of_other_variants() == 0 ? ExitStatus::success
                                                                  : ExitStatus::bad_input;
  } catch (const Failure& failure) {
    throw Failure{failure.status(), failure.what() + import.keep_what_was_read()};
  }
}

}  // namespace

void add_db_add(Command db) {
  const auto options = std::make_shared<AddOptions>();
  Command command = db.subcommand("add", "Add the games that are not there yet",
                                  "luft db add club.db games.pgn\n"
                                  "luft db add big.db --rejects broken.pgn *.pgn.zst");
  command.option("DB", options->database, "The file of the database, which is made if need be")
      .required();
  options->reading.add_to(command);
  command.flag("--json", options->json, "Print the totals as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
