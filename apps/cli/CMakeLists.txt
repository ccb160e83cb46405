add_executable(luft-cli
  game_text.cpp
  inspect.cpp
  main.cpp
  perft.cpp
  pgn.cpp
  position_options.cpp
)
add_subdirectory(pgn)
target_link_libraries(luft-cli PRIVATE luft-common luft-cli-pgn)
set_target_properties(luft-cli PROPERTIES OUTPUT_NAME luft)
