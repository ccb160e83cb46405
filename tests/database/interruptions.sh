#!/usr/bin/env bash
# Imports that are killed, run out of room, or are read meanwhile. KILLS says how many kills.
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

# Enough for three writes.
games=70000

make_games() {
  awk -v games=$games 'BEGIN {
    split("e4 e5 Nf3 Nc6 Bb5 a6,d4 d5 c4 e6 Nc3 Nf6,e4 c5 Nf3 d6 d4 cxd4", lines, ",")
    for (n = 1; n <= games; ++n) printf "[Round \"%d\"]\n\n1. %s 1-0\n\n", n, lines[n % 3 + 1]
  }' >games.pgn
  luft pgn export games.pgn >expected.pgn
}

stored() { luft db info games.db --json | jq .games; }

# It has the first so many games, whole, and its index agrees.
expect_sound() {
  local count
  count=$(stored)
  run 0 sqlite3 games.db 'PRAGMA integrity_check'
  expect_exactly ok
  luft db export games.db >exported.pgn
  run 0 cmp exported.pgn <(awk -v count="$count" '/^\[Event/ && ++seen > count { exit } 1' expected.pgn)
  output=$(luft db explore games.db --json d4 d5 | jq .games)
  expect_exactly $(((count + 2) / 3))
}

expect_second_run_finishes() {
  run 0 luft db add games.db games.pgn
  [[ $(stored) == "$games" ]] || fail "games are missing"
  expect_sound
}

# SQLite gives its journal a header only once it is about to change the database.
is_committing() {
  local first
  LC_ALL=C read -r -n 1 -d '' first <games.db-journal && [[ -n $first ]]
} 2>/dev/null

test_a_kill_leaves_whole_games() {
  make_games
  local kills=0 in_commits=0 pid commits status
  RANDOM=1
  while ((kills < ${KILLS:-8} || in_commits == 0)); do
    ((kills < 100)) || fail "no kill came in the middle of a commit"
    rm -f games.db games.db-journal
    head -n 400 games.pgn | luft db add games.db - >/dev/null
    luft db add games.db games.pgn >/dev/null &
    pid=$!
    # In the first or the second commit, or every other time at some moment after it.
    for ((commits = RANDOM % 2; commits >= 0; --commits)); do
      while is_committing && kill -0 $pid; do :; done
      while ! is_committing && kill -0 $pid; do :; done
    done 2>/dev/null
    ((kills % 2 == 0)) || sleep "$(printf '0.%03d' $((RANDOM % 60)))"
    kill -KILL $pid 2>/dev/null || true
    status=0
    wait $pid 2>/dev/null || status=$?
    ((status != 0)) || continue
    kills=$((kills + 1))
    ! is_committing || in_commits=$((in_commits + 1))
    expect_sound
    expect_second_run_finishes
  done
  echo "$kills kills, $in_commits of them in the middle of a commit"
}

test_a_write_that_fails_leaves_whole_games() {
  make_games
  run 2 bash -c 'ulimit -f 3000; luft db add games.db games.pgn'
  expect "Cannot write games.db" "Added 32768 games to games.db, and then stopped."
  expect_sound
  expect_second_run_finishes
}

has_games() { [[ -e games.db && $(stored) != 0 ]]; }

test_it_can_be_read_during_an_import() {
  make_games
  mkfifo pipe
  luft db add games.db --threads 1 pipe >/dev/null &
  exec 3>pipe
  cat games.pgn >&3
  eventually has_games
  run 0 luft db explore games.db e4
  expect c5 e5
  exec 3>&-
  wait $!
  [[ $(stored) == "$games" ]] || fail "games are missing"
}

run_tests
