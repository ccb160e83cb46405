# Each script uses `luft` as a person or a pipeline would.
foreach(name adjudicate coach diagram docs handouts inspect openings opponent other_engine perft pgn pgn_safety play
  saving terminal tools variants)
  add_test(NAME cli-${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE_DIR:luft-cli>)
  set_tests_properties(cli-${name} PROPERTIES TIMEOUT 300)
endforeach()
