#include "database/game_store.hpp"

#include <luft/core/printable.hpp>
#include <luft/database/database.hpp>

#include "database/position_index.hpp"

namespace luft::detail {
namespace {

// "Luft", which SQLite keeps in the file's header for programs such as file(1).
constexpr std::uint32_t application_id = 0x4c75'6674;
// A new file gets large pages, which take fewer writes. A whole segment stays in the cache, so that
// an import locks readers out only while it commits.
constexpr const char* settings =
    "PRAGMA page_size = 16384; PRAGMA cache_size = -10240; PRAGMA cache_spill = OFF";

constexpr std::string_view tables = R"(
  CREATE TABLE games (number INTEGER PRIMARY KEY, record BLOB);
  CREATE TABLE segments (first INTEGER PRIMARY KEY, size INTEGER, index_rows INTEGER);
  CREATE TABLE catalogues (first INTEGER PRIMARY KEY, catalogue BLOB);
  CREATE TABLE fingerprints (first INTEGER PRIMARY KEY, fingerprints BLOB);
  CREATE TABLE positions (row INTEGER PRIMARY KEY, postings BLOB);
)";

void require_known_format(std::uint64_t application, std::uint64_t version) {
  if (application != application_id || version == 0) {
    throw DatabaseFault{"it is not a Luft database"};
  }
  if (version > Database::format_version) {
    throw DatabaseFault{concat("it is from a newer Luft. Its format has version ", version,
                               ", and this release reads up to ", Database::format_version)};
  }
}

void require_known_header(std::string_view header) {
  const auto big_endian_at = [&](std::size_t at) {
    std::uint64_t number = 0;
    for (const char c : header.substr(at, 4)) number = number << 8 | static_cast<std::uint8_t>(c);
    return number;
  };
  require_known_format(header.starts_with("SQLite format 3") ? big_endian_at(68) : 0,
                       big_endian_at(60));
}

// Absolute, since SQLite gives some other names a meaning, such as ":memory:".
std::string name_for_sqlite(const std::filesystem::path& path) {
  std::error_code error;
  if (exists(path, error) && !is_regular_file(path, error)) {
    throw DatabaseFault{"it is not a regular file"};
  }
  const std::filesystem::path whole = absolute(path, error);
  if (error) throw DatabaseFault{error.message()};
  const std::u8string name = whole.u8string();
  return {name.begin(), name.end()};
}

std::uint64_t index_key(std::uint64_t first, std::size_t row) {
  return first * most_index_rows + row;
}

}  // namespace

GameStore::GameStore() : name_("the database"), connection_(":memory:", true) { create_tables(); }

GameStore::GameStore(const std::filesystem::path& path, bool may_create)
    : name_(printable(path.string())), connection_(name_for_sqlite(path), may_create) {
  std::error_code error;
  if (file_size(path, error) != 0) require_known_header(connection_.raw_start(100));
  connection_.run_script(settings);
  if (!has_tables() && may_create) create_tables();
}

// An empty file has none, until someone adds to it.
bool GameStore::has_tables() {
  const auto setting = [&](const char* pragma) {
    SqliteRows rows = connection_.query(pragma);
    return rows.next() ? rows.number(0) : 0;
  };
  if (has_tables_) return true;
  if (setting("PRAGMA schema_version") == 0) return false;
  require_known_format(setting("PRAGMA application_id"), setting("PRAGMA user_version"));
  return has_tables_ = true;
}

void GameStore::create_tables() {
  SqliteTransaction transaction{connection_, SqliteTransaction::Kind::writing};
  if (has_tables()) return;
  connection_.run_script(concat("PRAGMA application_id = ", application_id,
                                "; PRAGMA user_version = ", Database::format_version, ';', tables));
  transaction.commit();
}

SqliteTransaction GameStore::begin_reading() {
  return {connection_, SqliteTransaction::Kind::reading};
}

SqliteTransaction GameStore::begin_writing() {
  if (!has_tables()) create_tables();
  return {connection_, SqliteTransaction::Kind::writing};
}

GameStore::Extent GameStore::last_segment() {
  if (!has_tables()) return {};
  SqliteRows rows = connection_.query("SELECT first, size FROM segments ORDER BY first DESC");
  if (!rows.next()) return {};
  const Extent last{rows.number(0), rows.number(1)};
  require_sound(last.first > 0 && last.size <= most_games_in_segment);
  return last;
}

std::shared_ptr<const Segment> GameStore::segment(std::uint64_t first) {
  if (!has_tables()) return nullptr;
  SqliteRows rows =
      connection_.query("SELECT first, size, index_rows FROM segments WHERE first >= ?", first);
  if (!rows.next()) return nullptr;
  std::shared_ptr<const Segment>& kept = segments_[first];
  if (kept && kept->size() == rows.number(1)) return kept;

  SqliteRows stored = connection_.query("SELECT catalogue FROM catalogues WHERE first = ?", first);
  require_sound(rows.number(0) == first && stored.next());
  Segment read{first, rows.number(2), Catalogue::from_bytes(stored.bytes(0))};
  require_sound(read.size() == rows.number(1) && read.index_rows > 0 &&
                read.index_rows <= most_index_rows);
  return kept = std::make_shared<const Segment>(std::move(read));
}

std::vector<GameRank> GameStore::candidates(const Segment& segment, const Position& position) {
  const IndexBucket bucket{placement_hash(position), segment.index_rows};
  SqliteRows rows = connection_.query("SELECT postings FROM positions WHERE row = ?",
                                      index_key(segment.first, bucket.row));
  require_sound(rows.next());
  std::vector<GameRank> ranks = bucket.ranks(rows.bytes(0));
  require_sound(ranks.empty() || ranks.back() < segment.size());
  return ranks;
}

std::string_view GameStore::record(std::uint64_t number) {
  SqliteRows rows = connection_.query("SELECT record FROM games WHERE number = ?", number);
  require_sound(rows.next());
  return record_ = rows.bytes(0);
}

void GameStore::read_fingerprints(std::uint64_t first,
                                  const std::function<void(std::string_view)>& take) {
  SqliteRows rows =
      connection_.query("SELECT fingerprints FROM fingerprints WHERE first >= ?", first);
  while (rows.next()) take(rows.bytes(0));
}

void GameStore::write_records(std::uint64_t first, std::span<const PreparedGame> games) {
  // One statement for several rows takes half the time.
  constexpr std::size_t several = 8;
  for (; games.size() >= several; games = games.subspan(several), first += several) {
    connection_.run(
        "INSERT INTO games VALUES (?1, ?), (?1 + 1, ?), (?1 + 2, ?), (?1 + 3, ?), "
        "(?1 + 4, ?), (?1 + 5, ?), (?1 + 6, ?), (?1 + 7, ?)",
        first, games[0].record, games[1].record, games[2].record, games[3].record, games[4].record,
        games[5].record, games[6].record, games[7].record);
  }
  for (const PreparedGame& game : games) {
    connection_.run("INSERT INTO games VALUES (?, ?)", first++, game.record);
  }
}

void GameStore::write_segment(Extent extent, const SegmentBytes& bytes,
                              std::string_view fingerprints) {
  const std::uint64_t first = extent.first;
  const std::uint64_t rows = bytes.index_rows.size();
  connection_.run("REPLACE INTO segments VALUES (?, ?, ?)", first, extent.size, rows);
  connection_.run("REPLACE INTO catalogues VALUES (?, ?)", first, bytes.catalogue);
  connection_.run("REPLACE INTO fingerprints VALUES (?, ?)", first, fingerprints);
  connection_.run("DELETE FROM positions WHERE row >= ?", index_key(first, 0));
  for (std::size_t row = 0; row < rows; ++row) {
    connection_.run("INSERT INTO positions VALUES (?, ?)", index_key(first, row),
                    bytes.index_rows[row]);
  }
}

}  // namespace luft::detail
