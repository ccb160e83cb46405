pkg_check_modules(libmicrohttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.71)
add_subdirectory(${PROJECT_SOURCE_DIR}/web ${PROJECT_BINARY_DIR}/web)

add_library(luft-server STATIC
  advice.cpp
  analysis_stream.cpp
  api.cpp
  body_pipe.cpp
  collection_import.cpp
  collection_routes.cpp
  collections.cpp
  deadlines.cpp
  diagram_options.cpp
  file_entry.cpp
  file_routes.cpp
  game_commands.cpp
  game_folder.cpp
  game_json.cpp
  game_store.cpp
  http_server.cpp
  import.cpp
  launch_file.cpp
  new_game.cpp
  own_games.cpp
  picture_routes.cpp
  player_report.cpp
  position_json.cpp
  puzzle_progress.cpp
  puzzle_sets.cpp
  record_commands.cpp
  request_body.cpp
  review.cpp
  route_path.cpp
  session.cpp
  site.cpp
  streams.cpp
  summaries.cpp
  training_routes.cpp
  tree.cpp
  tree_commands.cpp
)
target_link_libraries(luft-server PUBLIC luft-common PRIVATE luft-page PkgConfig::libmicrohttpd)
# One unit, because the JSON header costs more to compile than any of these files.
set_target_properties(luft-server PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(luft-server PRIVATE $<$<CONFIG:Release>:-O1>)
