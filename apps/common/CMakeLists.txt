# What the programs and the tools share.
add_library(luft-common STATIC
  atomic_file.cpp
  coaching.cpp
  command_line.cpp
  data_folder.cpp
  failure.cpp
  fatal_signals.cpp
  file_content.cpp
  first_game.cpp
  game_file.cpp
  game_record.cpp
  handouts.cpp
  json.cpp
  ladder.cpp
  live_game.cpp
  move_chooser.cpp
  other_engine.cpp
  other_computer.cpp
  players.cpp
  progress.cpp
  review_json.cpp
  saved_game.cpp
  terminal.cpp
  write_lock.cpp
)
target_include_directories(luft-common PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(luft-common PUBLIC LUFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(luft-common
  PUBLIC luft::luft luft::uci fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE CLI11::CLI11 ${CMAKE_DL_LIBS})
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
