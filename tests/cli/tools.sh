#!/usr/bin/env bash
# The programs for developing the engine.
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

test_generating_carries_on_where_it_stopped() {
  echo '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *' | gzip >starts.pgn.gz
  generate=(generate-games --starts starts.pgn.gz --games 2 --nodes 20)
  run 0 "${generate[@]}" whole --files 2
  run 0 "${generate[@]}" resumed --files 1
  touch -d 2020-01-01 resumed/000001.games
  run 0 "${generate[@]}" resumed --files 2
  diff -r whole resumed
  [[ $(date -r resumed/000001.games +%Y) == 2020 ]]
}

test_a_trainer_refuses_a_bad_setting_and_writes_nothing() {
  for setting in --lambda=2 --rate=nan --rate=-1; do
    run 2 train-network . "$setting" -o weights.inc
    expect "is not a number from 0 to 1"
  done
  echo '1. e4 *' >unrated.pgn
  run 1 train-human unrated.pgn -o .
  expect "too few rated games"
  [[ $(ls) == unrated.pgn ]]
}

test_a_match_that_cannot_start_keeps_the_old_games() {
  echo kept >games.pgn
  run 2 match random random --openings missing.epd --pgn games.pgn
  echo '4k3/8/8/8/8/8/4P3/4K3 w - -' >one.epd
  run 2 match random random --openings one.epd --nodes 100 --games 4 --pgn games.pgn
  expect "too few positions"
  [[ $(<games.pgn) == kept ]]
}

run_tests
