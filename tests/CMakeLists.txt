find_package(GTest REQUIRED)

# One program for each layer, compiled as one unit: GoogleTest's headers cost more than the tests.
function(luft_add_tests name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE luft::luft GTest::gmock_main)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name} PRIVATE LUFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

add_subdirectory(core)
add_subdirectory(model)
add_subdirectory(notation)
add_subdirectory(pgn)
