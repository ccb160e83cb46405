include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(luft_package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/luft)

install(TARGETS luft EXPORT luft-targets)
install(DIRECTORY include/luft TYPE INCLUDE REGEX "include/luft/(database|files|syzygy|uci)$" EXCLUDE)
install(EXPORT luft-targets NAMESPACE luft:: DESTINATION ${luft_package_dir})
write_basic_package_version_file(luft-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/luft-config.cmake ${PROJECT_BINARY_DIR}/luft-config-version.cmake
        DESTINATION ${luft_package_dir})

# Paths in luft.pc start from its own folder, so that an installed tree can be moved.
file(RELATIVE_PATH luft_pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/luft.pc.in luft.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/luft.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

foreach(name IN LISTS luft_components)
  get_target_property(luft_target luft::${name} ALIASED_TARGET)
  install(TARGETS ${luft_target} EXPORT luft-${name}-targets)
  install(DIRECTORY include/luft/${name} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/luft)
  install(EXPORT luft-${name}-targets NAMESPACE luft:: DESTINATION ${luft_package_dir})
  install(FILES src/${name}/dependencies.cmake RENAME luft-${name}-dependencies.cmake
          DESTINATION ${luft_package_dir})
  configure_file(src/${name}/luft-${name}.pc.in luft-${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/luft-${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

install(FILES LICENSE NOTICE README.md CONTRIBUTING.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/reference TYPE DOC OPTIONAL)
if(LUFT_BUILD_APPS)
  install(TARGETS ${luft_programs})
  include(packaging/licenses.cmake)
  install(FILES packaging/completion.bash RENAME luft
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in vendor-completions, and others in site-functions.
  foreach(folder vendor-completions site-functions)
    install(FILES packaging/completion.zsh RENAME _luft
            DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
  install(FILES packaging/completion.fish RENAME luft.fish
          DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  install(FILES packaging/luft-uci.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  # The page is made from what the program says of itself, so the program has to run here.
  if(NOT CMAKE_CROSSCOMPILING)
    set(luft_man_writer ${PROJECT_SOURCE_DIR}/packaging/write-man-page)
    add_custom_command(OUTPUT luft.1 COMMAND ${luft_man_writer} $<TARGET_FILE:luft-cli> luft.1
                       DEPENDS luft-cli ${luft_man_writer} VERBATIM)
    add_custom_target(man-page ALL DEPENDS luft.1)
    add_dependencies(programs man-page)
    install(FILES ${PROJECT_BINARY_DIR}/luft.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endif()

# A tuned build would crash on other machines, so it makes no packages.
if(luft_missing_licenses)
  message(STATUS "No packages can be made until these name licence files: ${luft_missing_licenses}")
elseif(PROJECT_IS_TOP_LEVEL AND NOT LUFT_NATIVE)
  set(CPACK_GENERATOR TGZ)
  find_program(LUFT_DPKG_SHLIBDEPS dpkg-shlibdeps)
  if(LUFT_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_CONTACT "The Luft authors")
  set(CPACK_PACKAGE_VENDOR "The Luft authors")
  set(CPACK_PACKAGE_DESCRIPTION "A chess library, a game in the terminal and the browser, an engine, and tools for PGN.")
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
