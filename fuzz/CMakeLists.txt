# Coverage feedback has to come from the library, not only from the target. It is optimised even
# in a debug build, or a fuzzer would crawl.
target_compile_options(luft PRIVATE -O1 -fsanitize=fuzzer-no-link
  -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/not_guiding.txt)

# NAME.cpp becomes bin/fuzz-NAME. CTest runs it briefly, from the inputs in seeds/NAME. Further
# arguments go to libFuzzer.
function(luft_add_fuzzer name)
  add_executable(fuzz-${name} ${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE luft::luft)
  target_compile_options(fuzz-${name} PRIVATE -O1 -fsanitize=fuzzer)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  set(corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  file(MAKE_DIRECTORY ${corpus})
  add_test(NAME fuzz-${name} COMMAND fuzz-${name} -seed=1 -max_total_time=6 ${ARGN} ${corpus}
                                     ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
endfunction()

luft_add_fuzzer(book)
luft_add_fuzzer(epd)
luft_add_fuzzer(fen)
luft_add_fuzzer(move_text)
luft_add_fuzzer(variant)
luft_add_fuzzer(pgn -dict=${CMAKE_CURRENT_SOURCE_DIR}/pgn.dict)
target_include_directories(fuzz-pgn PRIVATE ${PROJECT_SOURCE_DIR}/src)
luft_add_fuzzer(puzzles)
luft_add_fuzzer(short_texts)

if(LUFT_BUILD_APPS)
  foreach(part luft-common luft-server luft-uci-protocol)
    target_compile_options(${part} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  # Over so much code, weighing the inputs by their entropy takes two thirds of the time.
  luft_add_fuzzer(api -entropic=0)
  target_link_libraries(fuzz-api PRIVATE luft-server)
  luft_add_fuzzer(uci_request)
  target_link_libraries(fuzz-uci_request PRIVATE luft-uci-protocol)
endif()

if(TARGET luft-files)
  target_compile_options(luft-files PRIVATE -O1 -fsanitize=fuzzer-no-link)
  # A header may ask xz for a dictionary of 4 GiB, of which only what is used takes memory.
  luft_add_fuzzer(archive -malloc_limit_mb=5000)
  target_link_libraries(fuzz-archive PRIVATE luft::files)
endif()

if(TARGET luft-uci-client)
  target_compile_options(luft-uci-client PRIVATE -O1 -fsanitize=fuzzer-no-link)
  luft_add_fuzzer(uci_reply)
  target_link_libraries(fuzz-uci_reply PRIVATE luft::uci)
  target_include_directories(fuzz-uci_reply PRIVATE ${PROJECT_SOURCE_DIR}/src)
endif()

if(TARGET luft-database)
  target_compile_options(luft-database PRIVATE -O1 -fsanitize=fuzzer-no-link)
  luft_add_fuzzer(database -dict=${CMAKE_CURRENT_SOURCE_DIR}/pgn.dict)
  target_link_libraries(fuzz-database PRIVATE luft::database)
  target_include_directories(fuzz-database PRIVATE ${PROJECT_SOURCE_DIR}/src)
endif()
