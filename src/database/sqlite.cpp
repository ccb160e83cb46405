#include "database/sqlite.hpp"

#include <sqlite3.h>

#include <chrono>
#include <system_error>
#include <thread>

#include "database/fault.hpp"

namespace luft::detail {
namespace {

// docs/programmers/database.md states these.
constexpr int largest_value = 64 << 20;
constexpr int seconds_to_wait = 60;

[[noreturn]] void throw_fault(sqlite3* handle) {
  const int code = sqlite3_extended_errcode(handle);
  const int system_error = sqlite3_system_errno(handle);
  const bool is_reading = code == SQLITE_IOERR_READ || code == SQLITE_IOERR_SHORT_READ;
  switch (code & 0xff) {
    case SQLITE_NOMEM: throw std::bad_alloc{};
    case SQLITE_FULL: throw DatabaseFault{"the disk is full", true};
    case SQLITE_READONLY: throw DatabaseFault{"it or its folder is read-only", true};
    case SQLITE_BUSY: throw DatabaseFault{"another program has kept it locked for a minute"};
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
    case SQLITE_PERM:
      throw DatabaseFault{system_error != 0 ? std::generic_category().message(system_error)
                                            : sqlite3_errmsg(handle),
                          !is_reading};
    default: throw_damaged();
  }
}

// SQLite's own timeout comes to sleep so long that a reader misses the gaps between two writes.
int wait_for_lock(void* /*unused*/, int tries) {
  constexpr int milliseconds = 2;
  std::this_thread::sleep_for(std::chrono::milliseconds{milliseconds});
  return tries < seconds_to_wait * 1000 / milliseconds ? 1 : 0;
}

}  // namespace

SqliteRows::SqliteRows(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

bool SqliteRows::next() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) {
    throw_fault(sqlite3_db_handle(statement_.get()));
  }
  return status == SQLITE_ROW;
}

std::uint64_t SqliteRows::number(int column) const {
  return static_cast<std::uint64_t>(sqlite3_column_int64(statement_.get(), column));
}

std::string_view SqliteRows::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void SqliteRows::bind(int place, std::uint64_t value) {
  sqlite3_bind_int64(statement_.get(), place, static_cast<sqlite3_int64>(value));
}

void SqliteRows::bind(int place, std::string_view value) {
  if (sqlite3_bind_blob64(statement_.get(), place, value.data(), value.size(), nullptr) !=
      SQLITE_OK) {
    throw_fault(sqlite3_db_handle(statement_.get()));
  }
}

SqliteConnection::SqliteConnection(const std::string& path, bool may_create)
    : handle_(nullptr, sqlite3_close) {
  // Even a reader may write, to take back what an import that was killed has left half done.
  const int flags =
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (may_create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(path.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  if (status != SQLITE_OK) {
    throw DatabaseFault{std::generic_category().message(sqlite3_system_errno(handle)), may_create};
  }
  sqlite3_busy_handler(handle, wait_for_lock, nullptr);
  // A file from elsewhere must not get to run SQL of its own, or to ask for any amount of memory.
  sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, largest_value);
  for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                            SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
    sqlite3_db_config(handle, feature, 0, nullptr);
  }
}

// Through SQLite's own descriptor, since closing another one would drop this process's locks.
std::string SqliteConnection::raw_start(int size) const {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  std::string bytes(static_cast<std::size_t>(size), '\0');
  file->pMethods->xRead(file, bytes.data(), size, 0);
  return bytes;
}

void SqliteConnection::run_script(const std::string& sql) {
  if (sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
    throw_fault(handle_.get());
  }
}

sqlite3_stmt* SqliteConnection::compiled(const char* sql) {
  auto& kept = statements_.try_emplace(sql, nullptr, sqlite3_finalize).first->second;
  if (!kept) {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr) != SQLITE_OK) {
      throw_fault(handle_.get());
    }
    kept.reset(statement);
  }
  return kept.get();
}

SqliteTransaction::SqliteTransaction(SqliteConnection& connection, Kind kind)
    : connection_(connection) {
  connection.run(kind == Kind::writing ? "BEGIN IMMEDIATE" : "BEGIN");
}

SqliteTransaction::~SqliteTransaction() {
  sqlite3* const handle = connection_.handle_.get();
  if (sqlite3_get_autocommit(handle) == 0) {
    sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

}  // namespace luft::detail
