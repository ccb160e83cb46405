luft_add_tests(core-tests
  attacks_test.cpp
  generator_test.cpp
  perft_test.cpp
  position_test.cpp
  refusals_test.cpp
  values_test.cpp
)
