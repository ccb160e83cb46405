if(LUFT_INSTALL)
  add_test(NAME packaging COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging.sh ${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(packaging PROPERTIES LABELS packaging)
endif()
