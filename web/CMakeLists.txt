# The page, as a C++ file in the build folder. Node is needed to build it, never to run it.
find_program(LUFT_NODE node REQUIRED)
find_program(LUFT_NPM npm REQUIRED)

set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${installed}
  COMMAND ${LUFT_NPM} ci --ignore-scripts --include=dev --prefer-offline --loglevel=error
  DEPENDS package-lock.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Installing the page's packages from npm")

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/*.ts styles/*.css)
add_custom_command(OUTPUT embedded.cpp
  COMMAND ${LUFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/build.js embedded.cpp
  DEPENDS ${installed} ${page_sources} build.js icon.svg index.html
  COMMENT "Bundling the page")

add_library(luft-page STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_include_directories(luft-page PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_features(luft-page PRIVATE cxx_std_20)
