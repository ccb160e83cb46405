# The protocol is a library of its own, so that tests can hold a conversation without a process.
add_library(luft-uci-protocol STATIC
  bench.cpp
  job_queue.cpp
  replies.cpp
  requests.cpp
  session.cpp
  settings.cpp
  words.cpp
)
target_link_libraries(luft-uci-protocol PUBLIC luft-common)

add_executable(luft-uci main.cpp)
target_link_libraries(luft-uci PRIVATE luft-uci-protocol)
