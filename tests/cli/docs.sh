#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

pages=("$root"/{README,CONTRIBUTING}.md "$root"/docs/*/*.md)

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

# The files that the snippets speak of.
lay_out_files() {
  printf '[White "Karpov"]\n[Date "1985.09.03"]\n\n1. e4 e5 1-0\n' >old.pgn
  zstd -q old.pgn -o games.pgn.zst
  echo 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -' >book.epd
  ln -s "$(command -v luft-uci)" old
  ln -s "$(command -v luft-uci)" new
}

# Blocks with ./run are left to the next test. Runs of thousands of games are cut to two.
test_every_sh_block_succeeds() {
  local block
  lay_out_files
  luft serve --port 0 --no-open >address 2>/dev/null &
  # shellcheck disable=SC2064  # the process is known now
  trap "kill $!" EXIT
  eventually grep -q token address
  blocks sh
  for block in block*; do
    if grep -q '^\./run' "$block"; then continue; fi
    sed -i -E 's/--games [0-9]+/--games 2/; s/--seconds [0-9]+/--nodes 100/' "$block"
    ADDRESS=$(<address) run 0 bash -eo pipefail "$block"
  done
}

# ./run uses the release build, so this is for that build's tests. ./run-tests is what runs them.
if [[ $1 == "$root/build/release/bin" ]]; then
  test_run_starts_a_game_and_the_server() {
    run 0 "$root/run" <<<"e4"
    expect "1. e4"
    "$root/run" serve --port 0 --no-open >address 2>/dev/null &
    # shellcheck disable=SC2064  # the process is known now
    trap "kill $!" EXIT
    eventually grep -q token address
    run 0 curl -fsS "$(<address)"
    expect "<title>Luft"
  }
fi

test_every_link_leads_somewhere() {
  local page link target
  for page in "${pages[@]}"; do
    while read -r link; do
      target=$(dirname "$page")/${link%%#*}
      [[ $link != "#"* ]] || target=$page
      [[ -e $target ]] || fail "$page: there is no $link"
      [[ $link == *"#"* ]] || continue
      output=$(sed -nE 's/^#+ //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-')
      grep -qxF "${link#*#}" <<<"$output" || fail "$page: there is no heading for $link"
    done < <(grep -oE '\]\([^): ]+\)' "$page" | tr -d '])(')
  done
}

run_tests
