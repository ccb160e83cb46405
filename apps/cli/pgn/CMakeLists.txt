add_library(luft-cli-pgn STATIC
  check.cpp
  destination.cpp
  export.cpp
  export_job.cpp
  filter_options.cpp
  formats.cpp
  input_texts.cpp
  output_files.cpp
  reading.cpp
  rejects_file.cpp
  replaced_input.cpp
  reporter.cpp
  stripping_builder.cpp
  variant_game.cpp
)
target_link_libraries(luft-cli-pgn PUBLIC luft-cli-options)
# One unit, because the headers cost more to compile than any of these files.
set_target_properties(luft-cli-pgn PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
