#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

pages=("$root"/README.md "$root"/docs/*.md)

# blocks LANGUAGE: writes each such block of the pages to a file of its own.
blocks() {
  awk -v fence='```'"$1" '
    $0 == fence { file = "block" ++count; next }
    /^```/ { file = "" }
    file { print > file }' "${pages[@]}"
}

squeezed() { cat "$@" | tr -s ' \n' ' '; }

# The examples are compiled and run as tests of their own.
test_every_cpp_block_is_part_of_an_example() {
  local examples block
  examples=$(squeezed "$root"/examples/*.cpp)
  blocks cpp
  for block in block*; do
    output=$(squeezed "$block")
    [[ $examples == *"$output"* ]] || fail "this is in no example"
  done
}

test_every_console_block_prints_what_it_shows() {
  local block
  blocks console
  for block in block*; do
    output=$(bash -c "$(sed -n 's/^\$ //p' "$block")" 2>&1 | sed 's/ *$//') || true
    expect_exactly "$(grep -v '^\$ ' "$block")"
  done
}

run_tests
