# PNG, GIF and PDF. It is a module that `luft` loads when it needs it, because its libraries would
# add to the start of every command.
pkg_check_modules(librsvg QUIET IMPORTED_TARGET librsvg-2.0>=2.52 cairo-pdf)
find_package(GIF 5.1 QUIET)
if(NOT librsvg_FOUND OR NOT GIF_FOUND)
  message(STATUS "Without librsvg and giflib, luft writes no PNG, GIF or PDF")
  return()
endif()

add_library(luft-pictures MODULE gif_writer.cpp renderer.cpp)
target_compile_features(luft-pictures PRIVATE cxx_std_20)
target_include_directories(luft-pictures PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(luft-pictures PRIVATE PkgConfig::librsvg GIF::GIF)
set_target_properties(luft-pictures PROPERTIES PREFIX "" SUFFIX .so LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
file(RELATIVE_PATH luft_bin_to_module ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/luft)
set_target_properties(luft-cli PROPERTIES BUILD_RPATH $ORIGIN INSTALL_RPATH $ORIGIN/${luft_bin_to_module})
add_dependencies(luft-cli luft-pictures)
if(LUFT_INSTALL)
  install(TARGETS luft-pictures DESTINATION ${CMAKE_INSTALL_LIBDIR}/luft)
endif()
