pkg_check_modules(LibArchive REQUIRED IMPORTED_TARGET libarchive)
find_package(ZLIB REQUIRED)

add_library(luft-cli-pgn OBJECT
  batch_source.cpp
  check.cpp
  digest.cpp
  export.cpp
  filter.cpp
  formats.cpp
  gzip.cpp
  name_match.cpp
  pipeline.cpp
  raw_file.cpp
  unpacker.cpp
  wrong_result.cpp
)
target_link_libraries(luft-cli-pgn PRIVATE luft-common PkgConfig::LibArchive ZLIB::ZLIB)
