luft_add_tests(engine-tests
  analyser_test.cpp
  evaluation_test.cpp
  human_moves_test.cpp
  opponent_test.cpp
  search_parts_test.cpp
  search_test.cpp
  tablebase_test.cpp
  threats_test.cpp
)
luft_add_tests(engine-thread-tests threads_test.cpp)

if(LUFT_BUILD_APPS)
  luft_add_tests(uci-thread-tests uci_test.cpp)
  target_link_libraries(uci-thread-tests PRIVATE luft-uci-protocol)

  luft_add_tests(engine-program-tests
    match_test.cpp
    programs_test.cpp
    training_test.cpp
  )
  target_link_libraries(engine-program-tests PRIVATE luft-match luft-training)
  target_compile_definitions(engine-program-tests PRIVATE
    LUFT_PROGRAM="$<TARGET_FILE:luft-cli>"
    LUFT_UCI_PROGRAM="$<TARGET_FILE:luft-uci>")
  add_dependencies(engine-program-tests luft-cli luft-uci)
endif()
