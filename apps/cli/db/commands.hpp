#pragma once

#include <luft/database/database.hpp>
#include <string>

#include "common/command_line.hpp"

namespace luft::app {

void add_db_add(Command db);
void add_db_explore(Command db);
void add_db_export(Command db);
void add_db_info(Command db);
void add_db_report(Command db);

// The DB argument, which comes first.
void add_database_argument(Command command, std::string& path);

// A database that cannot be read or written ends the command, as any such file does. Passing
// `result` on to value_or_fail() draws a false warning from GCC 12.
template <class T>
T value_or_file_failure(Result<T> result) {
  if (!result) throw Failure{ExitStatus::bad_call, result.error().message()};
  return std::move(result).value();
}

// Refuses one to which the shell has sent standard output.
Database open_database(const std::string& path);

// Says how many games a filter could not judge, if there were any.
void report_unclear_games(const GameSelection& games);

}  // namespace luft::app
