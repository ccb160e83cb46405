add_library(luft-cli-db STATIC
  add.cpp
  commands.cpp
  explore.cpp
  export.cpp
  info.cpp
  player_names.cpp
  report.cpp
  score_text.cpp
)
target_link_libraries(luft-cli-db PUBLIC luft-cli-pgn)
# One unit, lightly optimised, because the JSON header costs more to compile than any of these files.
set_target_properties(luft-cli-db PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(luft-cli-db PRIVATE $<$<CONFIG:Release>:-O1>)
