include("${CMAKE_CURRENT_LIST_DIR}/luft-targets.cmake")
