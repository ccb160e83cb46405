# A program for developing Luft. It may use the library's private headers.
function(luft_add_tool name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE luft::luft)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# Sums of floats become vector instructions only if they may be reordered.
function(luft_vectorise source)
  set_source_files_properties(${source} PROPERTIES
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-ffast-math;-funroll-loops>" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

luft_add_tool(find-magics find_magics.cpp)

if(LUFT_BUILD_APPS)
  add_subdirectory(human)
  add_subdirectory(match)
  add_subdirectory(network)
endif()
