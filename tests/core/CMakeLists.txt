luft_add_tests(core-tests perft_test.cpp)
