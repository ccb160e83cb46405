#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

test_a_diagram_holds_its_pieces_and_their_credit() {
  run 0 luft diagram
  expect '<g id="wk"' 'href="#wk" x="160" y="280"' '>a</text>' "Cburnett" "CC BY-SA 3.0"
  refute "#ecd04c"
  (($(grep -c '<use ' <<<"$output") == 32)) || fail "not 32 pieces"
}

test_the_board_can_be_turned_and_left_bare() {
  run 0 luft diagram --orientation black --no-coordinates --size 200
  expect 'href="#wk" x="120" y="0"' 'width="200"'
  refute "<text"
}

test_the_last_move_and_arrows_are_drawn() {
  run 0 luft diagram e4 --arrow e7e5 --arrow d4d4 -o board.svg
  run 0 cat board.svg
  expect 'x="160" y="160" width="40" height="40" fill="#ecd04c"' 'translate(180 60) rotate(90.0)' '<circle r="18"'
  run 0 luft diagram --last-move a1-a8
  expect 'x="0" y="0" width="40" height="40" fill="#ecd04c"'
}

test_a_position_that_cannot_be_played_can_be_drawn() {
  run 0 luft diagram --fen 8/8/8/3N4/8/8/8/8
  expect 'href="#wn" x="120" y="120"'
}

test_bad_input_is_named_and_leaves_the_file_alone() {
  echo kept >board.svg
  run 1 luft diagram --arrow e2e9 -o board.svg
  expect '"e2e9" is not two squares'
  run 1 luft diagram e4 e4 -o board.svg
  expect "Move 2"
  run 2 luft diagram -o missing/board.svg
  [[ $(<board.svg) == kept ]]
}

test_a_name_that_says_another_format_is_refused() {
  local name
  for name in board.JPG board.pdf board.svgz; do
    run 2 luft diagram -o "$name"
    expect "$name" "is SVG"
    [[ ! -e $name ]]
  done
  run 0 luft diagram -o tmp.X4kq
}

test_a_limit_on_file_size_is_named() {
  run 2 bash -c 'ulimit -f 1; luft diagram -o board.svg'
  expect "Cannot write board.svg: File too large"
  [[ -z $(ls -A) ]]
  run 2 bash -c 'ulimit -f 1; luft diagram >board.svg'
  expect "Cannot write standard output: File too large"
}

run_tests
