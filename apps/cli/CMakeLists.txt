pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

# The options and FILE arguments that several commands take.
add_library(luft-cli-options STATIC
  encoding_option.cpp
  engine_option.cpp
  given_game.cpp
  input_file.cpp
  position_options.cpp
  same_file.cpp
  variant_option.cpp
)
set_target_properties(luft-cli-options PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(luft-cli-options PUBLIC luft-common)

add_executable(luft-cli
  adjudicate.cpp
  analyse.cpp
  book.cpp
  coach/puzzles.cpp
  coach/review.cpp
  coach/review_json.cpp
  coach/review_text.cpp
  coach/reviewing.cpp
  coach/worksheet.cpp
  diagram.cpp
  game_text.cpp
  inspect.cpp
  main.cpp
  perft.cpp
  pgn.cpp
  play/chess_coach.cpp
  play/chess_table.cpp
  play/commands.cpp
  play/dialogue.cpp
  play/line_reader.cpp
  play/live_variant.cpp
  play/play.cpp
  play/saved_variant.cpp
  play/screen.cpp
  play/variant_table.cpp
  position_file.cpp
  serve.cpp
)
add_subdirectory(db)
add_subdirectory(pgn)
target_link_libraries(luft-cli PRIVATE luft-cli-db)
target_link_libraries(luft-cli PRIVATE luft-cli-options PkgConfig::libedit luft-cli-pgn luft-server)
set_target_properties(luft-cli PROPERTIES OUTPUT_NAME luft)
# One unit, lightly optimised, because the JSON header costs more to compile than any of these
# files. Only perft has a loop of its own that must be fast.
set_target_properties(luft-cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(luft-cli PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(perft.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
