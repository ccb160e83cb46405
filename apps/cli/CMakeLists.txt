pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

add_executable(luft-cli
  adjudicate.cpp
  analyse.cpp
  diagram.cpp
  game_text.cpp
  given_game.cpp
  inspect.cpp
  main.cpp
  perft.cpp
  pgn.cpp
  play/commands.cpp
  play/dialogue.cpp
  play/line_reader.cpp
  play/play.cpp
  play/screen.cpp
  position_options.cpp
  serve.cpp
)
add_subdirectory(pgn)
target_link_libraries(luft-cli PRIVATE luft-common PkgConfig::libedit luft-cli-pgn luft-server)
set_target_properties(luft-cli PROPERTIES OUTPUT_NAME luft)
