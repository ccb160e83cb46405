# These test the tree and what is installed from it, so one build of the project is enough for them.
set(scripts layers)
if(LUFT_INSTALL)
  list(APPEND scripts packaging)
endif()
foreach(name IN LISTS scripts)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(${name} PROPERTIES LABELS packaging)
endforeach()
