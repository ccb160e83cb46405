luft_add_tests(pgn-tests
  boundaries_test.cpp
  comment_test.cpp
  game_test.cpp
  movetext_test.cpp
  reader_test.cpp
  tags_test.cpp
)
