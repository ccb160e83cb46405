target_sources(luft PRIVATE
  diagram.cpp
  epd.cpp
  fen_reader.cpp
  fen_writer.cpp
  language.cpp
  mark.cpp
  move_pattern.cpp
  move_reader.cpp
  move_words.cpp
  move_words_reader.cpp
  move_writer.cpp
  piece_letters.cpp
  sprites.cpp
  svg.cpp
  svg_pieces.cpp
  text_grid.cpp
)
