find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(luft-python NB_SUPPRESS_WARNINGS NOMINSIZE
  src/arrays.cpp
  src/board.cpp
  src/coach.cpp
  src/engine.cpp
  src/filter.cpp
  src/game.cpp
  src/module.cpp
  src/openings.cpp
  src/position.cpp
  src/reader.cpp
  src/record.cpp
  src/tag_columns.cpp
  src/values.cpp
  src/variant_play.cpp
  src/variant_rules.cpp
)
target_compile_options(nanobind-static PRIVATE -w)
target_link_libraries(luft-python PRIVATE luft::luft)
target_compile_definitions(luft-python PRIVATE LUFT_VERSION="${PROJECT_VERSION}")
# One unit, because nanobind's headers cost more to compile than any of these files.
set(luft_python_package ${CMAKE_CURRENT_BINARY_DIR}/luft)
set_target_properties(luft-python PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${luft_python_package}$<0:>)

# With these the build folder holds the whole package, which the stubs are made from.
file(MAKE_DIRECTORY ${luft_python_package})
file(GLOB luft_python_files CONFIGURE_DEPENDS luft/*.py luft/py.typed)
foreach(file IN LISTS luft_python_files)
  configure_file(${file} ${luft_python_package}/ COPYONLY)
endforeach()
nanobind_add_stub(luft-python-stubs MODULE luft._core RECURSIVE INCLUDE_PRIVATE
  OUTPUT_PATH ${luft_python_package} OUTPUT luft/_core/__init__.pyi luft/_core/variants.pyi
  PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub_patterns.txt
  PYTHON_PATH ${CMAKE_CURRENT_BINARY_DIR} DEPENDS luft-python stub_patterns.txt)

if(SKBUILD)
  install(TARGETS luft-python LIBRARY DESTINATION luft)
  install(DIRECTORY ${luft_python_package}/_core DESTINATION luft)
  install(FILES ${NB_DIR}/LICENSE DESTINATION ${SKBUILD_METADATA_DIR}/licenses RENAME nanobind.txt OPTIONAL)
endif()
if(LUFT_BUILD_TESTS)
  add_test(NAME python COMMAND ${Python_EXECUTABLE} -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/tests)
  set_tests_properties(python PROPERTIES ENVIRONMENT "PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
endif()
