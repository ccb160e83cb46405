add_executable(luft-cli
  game_text.cpp
  inspect.cpp
  main.cpp
  perft.cpp
  position_options.cpp
)
target_link_libraries(luft-cli PRIVATE luft-common)
set_target_properties(luft-cli PROPERTIES OUTPUT_NAME luft)
