#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

build=$(dirname "$1")

# check_includes PATTERN PATH...: fails if a file there includes one of the project's that does not
# match, or anything that is not a standard header.
check_includes() {
  local allowed=$1
  shift
  output=$(cd "$root" && grep -rE '^ *# *include' "$@") || fail "no includes in $*"
  # The last three are used only where the platform has them.
  output=$(grep -vE "include (<[a-z_]+>|(<luft/|\")($allowed)[/.]|<sys/mman.h>|<[ei]mmintrin.h>|<arm_neon.h>)" <<<"$output" || true)
  expect_exactly ""
}

layer() { check_includes "$1|$2" "include/luft/$1" "src/$1"; }

test_each_layer_uses_only_those_below_it() {
  layer core core
  layer notation core
  layer adjudication core
  layer engine core
  layer variant 'core|notation|model'
  layer pgn 'core|notation|variant'
  layer collection 'core|notation|adjudication|model|variant|pgn|openings'
  layer openings 'core|notation|pgn'
  layer coach 'core|notation|pgn|engine'
  layer model 'core|notation|adjudication'
  check_includes 'game_pgn|game_pgn_resume|game_pgn_tags|core|model|pgn' include/luft/game_pgn.hpp src/game_pgn{.cpp,_resume.hpp,_tags.hpp,_update.cpp}
  check_includes 'variant_pgn|game_pgn|game_pgn_resume|game_pgn_tags|variant|pgn' include/luft/variant_pgn.hpp src/variant_pgn.cpp
  check_includes variant include/luft/variants.hpp
  check_includes 'model|engine' include/luft/game_engine.hpp
}

test_the_built_in_variants_use_only_the_public_headers() {
  output=$(grep -rh '^#include "' "$root/src/variant/built_in" | grep -v '"variant/built_in/' || true)
  expect_exactly ""
}

test_the_components_show_none_of_their_dependencies() {
  check_includes 'database|collection|core|pgn' include/luft/database
  check_includes 'files|collection|core|pgn' include/luft/files
  check_includes 'syzygy|engine|core' include/luft/syzygy
  check_includes 'uci|engine|core' include/luft/uci
}

test_the_programs_use_only_the_public_headers() {
  run 1 grep -rE '# *include "(\.\./|'"$(find "$root/src" -mindepth 1 -type d -not -name uci -printf '%P/|')"'src/)|luft/[a-z]+/detail/|\bdetail::' "$root/apps" --include='*pp'
  output=$(jq -r --arg apps "$root/apps/" '.[] | select(.file | startswith($apps)) | .command' "$build/compile_commands.json")
  expect "-I$root/apps"
  refute "$root/src"
}

test_public_headers_include_no_private_one() {
  run 1 grep -rE '^ *# *include "' "$root/include"
}

test_the_library_never_prints_or_exits() {
  run 1 grep -rE 'std::(cout|cerr|clog|exit)\b|\bf?printf\(' "$root/include" "$root/src"
}

test_the_umbrella_header_includes_every_public_one_outside_the_components() {
  local header
  output=$(c++ -std=c++20 -MM -I "$root/include" -x c++ "$root/include/luft/luft.hpp")
  while read -r header; do expect "$header"; done < <(find "$root/include" -name '*.hpp' | grep -vE '/include/luft/(database|files|syzygy|uci)/')
}

test_each_header_compiles_alone() {
  local header
  while read -r header; do
    run 0 c++ -std=c++20 -fsyntax-only -I "$root/include" -x c++ - <<<"#include <$header>"
  done < <(find "$root/include" -name '*.hpp' -printf '%P\n')
}

run_tests
