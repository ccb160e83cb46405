#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

write_games() {
  cat >games.pgn <<END
[White "Réti, Richard"]
[Black "Second"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Mine} 4. Qxf7# 1-0

[White "Second"]
[Black "Third"]

1. f3 e5 2. g4 Qh4# 0-1
END
}

review() { luft review --nodes 1500 "$@"; }

test_review_says_why_each_blunder_is_one() {
  write_games
  run 0 review games.pgn
  expect "Réti, Richard - Second, 1-0" "Bishop's Opening, left with 2... Nc6" \
    "3... Nf6 is a blunder, and a turning point. Nf6 allows Qxf7#, which is checkmate."
  refute "[%eval"
}

test_review_writes_the_games_and_keeps_their_comments() {
  write_games
  run 0 review -o out.pgn games.pgn
  run 0 luft pgn check out.pgn
  expect "2 games"
  output=$(tr '\n' ' ' <out.pgn)
  expect "Mine" "[%review blunder" "Nf6 allows Qxf7#"
  run 0 review --threads 1 -o - games.pgn
  expect_exactly "$(<out.pgn)"
}

test_review_as_json_has_every_ply_and_ends_with_the_players_report() {
  write_games
  review --json --player second games.pgn >out.json
  run 0 jq -sc '[(.[0].moves | length), .[0].moves[5].judgement, .[0].moves[6].judgement, .[0].opening.plies,
    .[1].white.name, .[2].games, .[2].themes.mate.allowed]' out.json
  expect_exactly '[7,"blunder",null,3,"Second",2,2]'
}

test_a_players_report_has_only_their_games() {
  write_games
  run 0 review --player reti games.pgn
  expect "reti, in 1 game" "As White" "Blunders  Opening"
  refute "Third" "As Black" "Nf6 is a blunder"
  run 0 review --player second --summary games.pgn
  expect "second, in 2 games"
  refute "is a blunder"
  run 0 review --player second --summary --json games.pgn
  refute '"ply"'
  expect '"games":2'
  run 2 review --summary games.pgn
  run 1 review --player nobody games.pgn
  expect 'no game of "nobody"'
}

test_review_never_replaces_its_input() {
  write_games
  run 2 review -o ./games.pgn games.pgn
  expect "would replace games.pgn"
  run 1 grep -c eval games.pgn
}

test_games_that_cannot_be_reviewed_are_reported_and_the_rest_are_done() {
  write_games
  printf '\n1. e4 -- 2. d4 *\n\n1. e4 e4 *\n' >>games.pgn
  run 1 review games.pgn
  expect "game 3" "null move" "game 4" "Second - Third"
}

test_review_takes_another_engine() {
  write_games
  run 0 review --engine stockfish games.pgn
  expect "g4 allows Qh4#"
}

test_puzzles_are_made_once_each_and_tagged() {
  write_games
  run 0 luft puzzles make --nodes 1500 --player second -o puzzles.csv games.pgn games.pgn
  expect "Made 2 puzzles from 4 games."
  gzip puzzles.csv
  run 0 luft puzzles tag puzzles.csv.gz
  expect "mate mateIn1 oneMove opening"
  run 0 luft puzzles make --nodes 1500 games.pgn
  expect '[Event "Black to move"]' '[PuzzleSource "Second - Third"]' "2... Qh4#"
}

test_missed_keeps_only_what_the_player_had_to_find() {
  printf '[White "%s"] [Black "%s"] %s *\n' Pupil Other '1. f3 e5 2. g4 Qh4#' \
    Other Pupil '1. f3 e6 2. g4 a6' >games.pgn
  run 0 luft puzzles make --nodes 1500 --player pupil games.pgn
  expect "Pupil - Other" "Other - Pupil"
  run 0 luft puzzles make --nodes 1500 --player pupil --missed games.pgn
  expect "Other - Pupil"
  refute "Pupil - Other"
  run 2 luft puzzles make --missed games.pgn
  expect "--player"
}

test_no_puzzle_leaves_the_output_alone() {
  echo old >puzzles.pgn
  run 1 luft puzzles make --nodes 1500 -o puzzles.pgn - <<<"1. e4 e5 *"
  expect "No puzzle was made"
  run 0 grep -qx old puzzles.pgn
}

test_a_bad_puzzle_is_named_by_its_line() {
  printf 'FEN,Moves\n8/8 w,e2e4 e7e5\n' >bad.csv
  run 1 luft puzzles tag --json bad.csv
  expect "bad.csv:2: " '"code":"invalid-fen"'
}

run_tests
