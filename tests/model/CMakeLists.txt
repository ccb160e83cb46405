luft_add_tests(model-tests board_test.cpp clock_test.cpp game_pgn_test.cpp game_test.cpp piece_test.cpp)
