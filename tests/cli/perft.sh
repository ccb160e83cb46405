#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

busy="r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

test_counting_and_listing_agree_on_any_number_of_threads() {
  run 0 luft perft 5 --threads 1
  expect_exactly 4865609
  run 0 luft perft 5 --threads 3 --list
  expect_exactly 4865609
  run 0 luft perft 0
  expect_exactly 1
}

# divide_like_stockfish FEN DEPTH CHESS960
divide_like_stockfish() {
  local flags=() expected
  [[ $3 == false ]] || flags=(--chess960)
  expected=$(printf 'setoption name UCI_Chess960 value %s\nposition fen %s\ngo perft %s\n' "$3" "$1" "$2" |
    stockfish | sed -n '/^[a-h][1-8]/p; s/^Nodes searched: /total /p' | sort | sed 's/^total //')
  run 0 luft perft "$2" --divide --fen "$1" "${flags[@]}"
  expect_exactly "$expected"
}

test_divide_agrees_with_stockfish() {
  divide_like_stockfish "$busy" 4 false
  divide_like_stockfish "1r2k1r1/2p3P1/8/1P6/5p2/8/1p2P3/qR3KR1 w GBgb - 0 1" 4 true
}

test_a_depth_out_of_range_is_a_wrong_call() {
  run 2 luft perft -1
  run 2 luft perft deep
  run 1 luft perft 1 --fen "8/8 w"
}

run_tests
