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

test_training_on_several_threads_can_be_repeated() {
  run 0 generate-games games --files 1 --games 210 --nodes 1
  for name in first second; do
    run 0 train-network games --continue --epochs 2 --rate 1 --threads 3 -o "$name.inc"
  done
  cmp first.inc second.inc
  run 1 cmp first.inc "$root/src/engine/network_weights.inc"
}

test_a_single_step_of_training_changes_the_network() {
  run 0 generate-games games --files 1 --games 210 --nodes 1
  run 0 train-network games --continue --epochs 1 --rate 1 -o weights.inc
  run 1 cmp weights.inc "$root/src/engine/network_weights.inc"
}

test_adapting_the_model_of_people_starts_from_the_built_in_one() {
  for _ in {1..100}; do echo '[WhiteElo "1500"] [BlackElo "1500"] 1. e4 *'; done >rated.pgn
  run 0 train-human rated.pgn --continue --epochs 1 -o .
  # So few moves do not fill one step.
  cmp intuition_weights.inc "$root/src/engine/human/intuition_weights.inc"
  [[ ! -e calculation_weights.inc ]]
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
