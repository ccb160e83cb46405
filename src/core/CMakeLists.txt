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
