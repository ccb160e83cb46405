#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

sample=$root/tests/database/samples/version-1.pgn

add_sample() { run 0 luft db add games.db "$sample"; }

test_add_takes_archives_and_adds_no_game_twice() {
  zstd -q "$sample" -o games.pgn.zst
  run 0 luft db add games.db games.pgn.zst
  expect_exactly "Added 6 of 6 games to games.db."
  run 0 luft db add games.db - <"$sample"
  expect_exactly "Added 0 of 6 games to games.db. 6 were there already."
  run 0 ls
  expect_exactly $'games.db\ngames.pgn.zst'
}

test_add_reports_what_it_leaves_out() {
  printf '1. e4 *\n\n1. e4 e4 *\n\n[Variant "Atomic"]\n1. d4 *\n' >mixed.pgn
  run 1 luft db add games.db --json --rejects left.pgn mixed.pgn
  expect "mixed.pgn:3:7: error" "Left out 1 game with errors: see left.pgn." \
    "Left out 1 game of a variant" '"read":3,"added":1,"duplicates":0,"with_errors":1'
  run 0 cat left.pgn
  expect "e4 e4" Atomic
}

test_add_keeps_the_games_before_a_damaged_file() {
  zstd -qc "$sample" | head -c 200 >cut.pgn.zst
  run 2 luft db add games.db --threads 1 "$sample" cut.pgn.zst
  expect cut.pgn.zst "Added 6 games to games.db, and then stopped."
}

test_a_mistaken_call_changes_no_file() {
  cp "$sample" games.pgn
  run 2 luft db add games.pgn "$sample"
  expect "Cannot read games.pgn: it is not a Luft database."
  run 0 cmp games.pgn "$sample"
  run 2 luft db add games.db missing.pgn
  run 2 luft db explore games.db
  expect "Cannot read games.db: No such file or directory."

  add_sample
  cp games.db before.db
  ln -s games.db link
  run 2 luft db export games.db -o link
  run 2 luft db add games.db --rejects link games.pgn
  run 2 luft db add games.db games.db
  run 2 bash -c 'luft db export games.db >>games.db'
  run 2 bash -c 'luft db info games.db >>games.db'
  run 2 bash -c 'luft db add games.db games.pgn >>games.db'
  run 0 cmp games.db before.db
}

test_export_is_that_of_the_files() {
  add_sample
  local flags
  for flags in "" "--format jsonl" "--format csv --column Board_Colour" "--format epd" \
    "--strip-comments --add-openings --max-games 2" "--winner nunez" "--position e4 --eco C" \
    "--ending checkmate" "--player nobody"; do
    # shellcheck disable=SC2086  # several words
    run 0 luft db export games.db $flags
    # shellcheck disable=SC2086
    expect_exactly "$(luft pgn export $flags "$sample")"
  done
  run 0 luft db export games.db --until 2020.03 -o old.pgn
  expect "Wrote 3 of 6 games to old.pgn." "Left out 1 game whose date or rating"
}

test_export_of_a_damaged_database_writes_no_file() {
  add_sample
  sqlite3 games.db 'DELETE FROM games WHERE number = 3'
  run 2 luft db export games.db -o all.pgn
  expect "it is damaged"
  [[ ! -e all.pgn ]] || fail "a part was written"
}

test_explore_follows_moves_a_fen_and_filters() {
  add_sample
  run 0 luft db explore games.db e4 e5 Nf3 Nc6
  expect "C44 King's Knight Opening" "2 games with this position" "Quill, Ada (2210)"
  output=$(luft db explore games.db --json --white quill e4 |
    jq -c '[.games, (.moves | sort_by(.san)[] | [.uci, .white, .draws, .score, .average_rating, .last_year])]')
  expect_exactly '[2,["c7c5",0,1,0.5,2300,2004],["e7e5",1,0,0,2045,1999]]'
  run 0 luft db explore games.db --json --fen '8/5P1k/8/8/8/8/8/1q2K3 w - -'
  expect '"san":"Ke2"' '"score":null'
  run 1 luft db explore games.db e5
}

test_explore_draws_bars_only_on_a_terminal() {
  add_sample
  run 0 luft db explore games.db
  refute WWW $'\e'
  run 0 env TERM=xterm script -qec 'luft db explore games.db' /dev/null
  expect $'\e[48;5;255' 33%
  run 0 env NO_COLOR=1 script -qec 'luft db explore games.db' /dev/null
  expect "WWWWW=====BBBBB"
  refute $'\e[48'
}

test_a_name_stays_text_on_a_terminal() {
  printf '[White "a\e[2Jb"]\n1. e4 *\n' | luft db add games.db - >/dev/null
  run 0 luft db explore games.db
  expect "[2Jb"
  refute $'\e'
}

test_info_counts_the_games() {
  add_sample
  run 0 luft db info games.db
  expect "6 games, from 1999 to 2020." "Won by White: 2. Drawn: 1. Won by Black: 2. Unfinished: 1."
  run 0 luft db info games.db --json --player ito
  expect '"games":3,' '"format_version":1'
}

test_report_shows_each_colour_and_the_worst_lines() {
  add_sample
  run 0 luft db report games.db 'ada quill' --min-games 1 --depth 3
  expect "As White: 2 games, scoring 75%." "      2    75%  1. e4" "      1    50%    1... c5 2. e5" \
    "Worst lines as White:" "1. e4 c5 (B20 Sicilian Defense)" "As Black: 1 game, scoring 100%."
  output=$(luft db report games.db quill --black nunez --min-games 1 --json |
    jq -c '[keys, .as_white.lines[1].moves]')
  expect_exactly '[["as_white","players"],["e4","c5"]]'
  run 1 luft db report games.db nobody
  expect 'No game of "nobody"'
  run 1 luft db report games.db quill --since 2999
  expect "but the filters leave none"
  run 2 luft db report games.db ' '
  expect "Give the player's name"
}

test_report_says_whose_games_it_has_found() {
  printf '[White "%s"] 1. e4 1-0\n' 'Quill, Ada' 'Quill, Ben' | luft db add games.db - >/dev/null
  run 0 luft db report games.db quill
  expect "Counted together: Quill, Ada (1 game); Quill, Ben (1 game)." \
    'give more of the name, such as "Quill, Ada"'
  run 0 luft db report games.db 'Quill, Ada'
  refute "Counted together" "give more"
  echo '[White "Quill, A."] 1. d4 1-0' | luft db add games.db - >/dev/null
  run 0 luft db report games.db 'Quill, Ada'
  expect '--tag "White=Quill, A." keeps one'
  run 0 luft db report games.db 'Quill, Ada' --tag "White=Quill, A."
  expect "Quill, A. (1 game)."
  refute "Counted together"
}

test_report_says_what_to_try_instead() {
  add_sample
  local name
  for name in 'Zelda Quill' Quil1; do
    run 1 luft db report games.db "$name"
    expect "Try one of these names: Quill, Ada (3 games)."
  done
  run 1 luft db report games.db zzz
  expect "Try the surname alone"
  run 1 luft db report games.db quill --white quill
  expect "name the opponent. Without them"
  run 0 luft db report games.db quill --black nunez
  expect "only the games as White"
}

test_add_takes_no_file_of_games_for_the_database() {
  run 2 luft db add new.pgn "$sample"
  expect "The database comes first"
  [[ ! -e new.pgn ]] || fail "a database was made"
}

run_tests
