# Both drive a real `luft serve`: one through its API, and one through the page in Chromium.
add_test(NAME server-api COMMAND ${LUFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/api.js)
add_test(NAME server-page COMMAND ${LUFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page.js)
set_tests_properties(server-api server-page PROPERTIES
  ENVIRONMENT LUFT_BIN=$<TARGET_FILE_DIR:luft-cli> TIMEOUT 900)
set_tests_properties(server-page PROPERTIES LABELS browser)
