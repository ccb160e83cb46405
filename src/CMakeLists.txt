include(GNUInstallDirs)

add_library(luft STATIC)
add_library(luft::luft ALIAS luft)
target_compile_features(luft PUBLIC cxx_std_20)
target_include_directories(luft
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(luft PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(luft PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
                                    $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
# GCC's tuning for Zen parks spilled values in vector registers, which costs the generator a sixth.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(luft PRIVATE $<$<CXX_COMPILER_ID:GNU>:-mtune=generic>)
endif()

add_subdirectory(core)
add_subdirectory(adjudication)
add_subdirectory(model)
add_subdirectory(notation)
add_subdirectory(engine)
add_subdirectory(pgn)
add_subdirectory(coach)
add_subdirectory(collection)
add_subdirectory(openings)
add_subdirectory(variant)
target_sources(luft PRIVATE game_pgn.cpp game_pgn_update.cpp variant_pgn.cpp)

# Each layer is one unit, because the standard headers cost more to compile than most files.
set_target_properties(luft PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
get_target_property(luft_sources luft SOURCES)
foreach(source IN LISTS luft_sources)
  if(source MATCHES "([a-z_]+)/[a-z_0-9]+\\.cpp$")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
  endif()
endforeach()
# The network's weights need not be read again whenever the search changes.
set_source_files_properties(engine/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
