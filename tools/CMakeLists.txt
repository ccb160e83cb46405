# A program for developing Luft. It may use the library's private headers.
function(luft_add_tool name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE luft::luft)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

luft_add_tool(find-magics find_magics.cpp)

if(LUFT_BUILD_APPS)
  add_subdirectory(match)
  add_subdirectory(network)
endif()
