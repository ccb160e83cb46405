target_sources(luft PRIVATE
  find_move.cpp
  geometry.cpp
  legal_moves.cpp
  magic_tables.cpp
  names.cpp
  perft.cpp
  pext_tables.cpp
  position.cpp
  refusals.cpp
  result.cpp
  start_positions.cpp
  text.cpp
  utf8.cpp
  validation.cpp
)

# A tuned build lifts more out of the generator's loops at -O3, which is too slow to use everywhere.
# GCC's tuning for Zen parks spilled values in vector registers, which costs the generator a sixth.
if(LUFT_NATIVE AND CMAKE_BUILD_TYPE STREQUAL Release)
  set_source_files_properties(legal_moves.cpp perft.cpp TARGET_DIRECTORY luft
    PROPERTIES COMPILE_OPTIONS "-O3;$<$<CXX_COMPILER_ID:GNU>:-mtune=generic>")
endif()
