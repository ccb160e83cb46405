#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

build=$(dirname "$1")

install_and_move() {
  cmake --install "$build" --prefix staged >/dev/null
  mv staged prefix
}

test_find_package_works_after_the_tree_is_moved() {
  install_and_move
  cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(user CXX)
find_package(luft REQUIRED)
add_executable(user "$root/examples/first_game.cpp")
target_link_libraries(user PRIVATE luft::luft)
END
  run 0 cmake -G Ninja -B out -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_DISABLE_FIND_PACKAGE_LibArchive=ON
  run 0 cmake --build out
  run 0 out/user
  expect "Checkmate"
  run 0 prefix/bin/luft perft 3
  expect_exactly 8902
}

test_the_files_component_is_found_by_name() {
  local flags
  install_and_move
  cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(user CXX)
find_package(luft REQUIRED COMPONENTS files)
add_executable(user "$root/examples/files.cpp")
target_link_libraries(user PRIVATE luft::files)
END
  run 1 cmake -G Ninja -B out -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_DISABLE_FIND_PACKAGE_LibArchive=ON
  expect "luft::files cannot be used"
  run 0 cmake -G Ninja -B out -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_DISABLE_FIND_PACKAGE_LibArchive=OFF
  run 0 cmake --build out
  run 0 out/user "$root/fuzz/seeds/archive/games.pgn.zst" reti.pgn
  expect "Réti, Richard 1-0"
  read -ra flags < <(PKG_CONFIG_PATH=$(find "$PWD/prefix" -name pkgconfig) pkg-config --libs luft-files)
  run 0 c++ "$(find out -name files.cpp.o)" "${flags[@]}" -o user
}

# The library is tuned for this machine, and this program, with the generator inlined, is not.
test_pkg_config_works_with_other_flags_than_the_librarys() {
  local flags
  install_and_move
  read -ra flags < <(PKG_CONFIG_PATH=$(find "$PWD/prefix" -name pkgconfig) pkg-config --cflags --libs luft)
  run 0 c++ -std=c++20 -O1 -fno-exceptions "$root/examples/move_generation.cpp" "${flags[@]}" -o user
  run 0 ./user
  expect "4865609 4865609" "4 by knights"
}

test_embedding_builds_only_the_library_and_forces_no_flag() {
  cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(user CXX)
add_subdirectory("$root" luft)
add_executable(user "$root/examples/first_game.cpp")
target_link_libraries(user PRIVATE luft::luft)
END
  run 0 cmake -G Ninja -B out -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  run 0 jq -r '.[].command' out/compile_commands.json
  refute "$root/apps" "$root/src/files" "$root/tests" " -W" " -march" " -O"
  run 0 jq -r '.[] | select(.file | endswith("first_game.cpp")) | .command' out/compile_commands.json
  expect "++20"
  refute " -f"
}

test_the_licences_of_what_is_compiled_in_are_installed() {
  local name
  install_and_move
  for name in cm-chessboard preact fmt nlohmann-json; do
    run 0 cat "prefix/share/doc/luft/licenses/$name.txt"
    expect "Permission is hereby granted"
  done
  run 0 cat prefix/share/doc/luft/licenses/CLI11.txt
  expect "Redistribution and use"
}

test_the_man_page_has_every_command_and_flag() {
  install_and_move
  run 0 groff -man -ww -z prefix/share/man/man1/luft.1 prefix/share/man/man1/luft-uci.1
  expect_exactly ""
  run 0 groff -man -Tascii -P-cbou -rLL=300n prefix/share/man/man1/luft.1
  expect "luft play [OPTIONS]" "luft pgn export [OPTIONS] FILE..." "-o, --output FILE" "--arrow e2e4"
}

# completions WORD...: what Tab offers for the last word of `luft WORD...`.
completions() {
  COMP_WORDS=(luft "$@")
  COMP_CWORD=$#
  _luft luft "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  output=${COMPREPLY[*]}
}

test_bash_completes_commands_flags_and_choices() {
  install_and_move
  # shellcheck source=packaging/completion.bash
  source prefix/share/bash-completion/completions/luft
  completions a && expect_exactly "analyse adjudicate"
  completions pgn "" && expect_exactly "check export"
  completions pgn export games.pgn --strip-c && expect_exactly "--strip-comments"
  completions play --white "" && expect_exactly "human computer"
  completions pgn check "" && expect_exactly ""
}

test_fish_completes_with_descriptions_and_falls_back_on_files() {
  install_and_move
  touch games.pgn
  # shellcheck disable=SC2016  # fish expands it
  local ask=(fish --no-config -c 'source prefix/share/fish/vendor_completions.d/luft.fish; complete -C $argv[1]')
  run 0 "${ask[@]}" "luft pgn "
  expect $'check\t' $'export\t'
  refute games.pgn
  run 0 "${ask[@]}" "luft play --white h"
  expect_exactly human
  run 0 "${ask[@]}" "luft review --pla"
  expect $'--player\t'
  run 0 "${ask[@]}" "luft review ga"
  expect games.pgn
}

test_zsh_completes_and_falls_back_on_files() {
  install_and_move
  touch games.pgn
  local terminal=(tmux -S "$PWD/socket")
  "${terminal[@]}" new-session -d -x 120 "zsh -f"
  # shellcheck disable=SC2064  # the socket is known now
  trap "${terminal[*]} kill-server" EXIT
  # shellcheck disable=SC2317  # eventually calls it
  shows() { "${terminal[@]}" capture-pane -p | grep -qF -- "$1"; }
  "${terminal[@]}" send-keys "PATH=$PWD/prefix/bin:\$PATH; fpath=(prefix/share/zsh/site-functions \$fpath)" Enter \
    "autoload compinit; compinit -u -D" Enter "luft pgn ex" Tab "--strip-c" Tab "--format js" Tab "ga" Tab
  eventually shows "luft pgn export --strip-comments --format jsonl games.pgn"
}

run_tests
