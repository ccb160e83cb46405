# The page, as a C++ file in the build folder. Node is needed to build it, never to run it.
find_program(LUFT_NODE node REQUIRED)
find_program(LUFT_NPM npm REQUIRED)

# All build folders share the packages. As a build step, each folder would install them anew.
set(wanted ${CMAKE_CURRENT_SOURCE_DIR}/package-lock.json)
set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
if(${wanted} IS_NEWER_THAN ${installed})
  message(STATUS "Installing the page's packages from npm")
  execute_process(COMMAND ${LUFT_NPM} ci --ignore-scripts --include=dev --prefer-offline --loglevel=error
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${wanted} ${installed})

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/*.ts src/*.tsx styles/*.css)
add_custom_command(OUTPUT embedded.cpp
  COMMAND ${LUFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/build.js embedded.cpp
  DEPENDS ${installed} ${page_sources} build.js icon.svg index.html tsconfig.json
  COMMENT "Bundling the page")

add_library(luft-page STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_include_directories(luft-page PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_features(luft-page PRIVATE cxx_std_20)

add_custom_command(OUTPUT opening_list.cpp
  COMMAND ${LUFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/opening_names.js opening_list.cpp
  DEPENDS ${installed} opening_names.js
  COMMENT "Listing the openings")
add_library(luft-opening-names STATIC ${CMAKE_CURRENT_BINARY_DIR}/opening_list.cpp)
target_include_directories(luft-opening-names PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(luft-opening-names PUBLIC luft::luft)
target_compile_options(luft-opening-names PRIVATE -Wno-overlength-strings)
