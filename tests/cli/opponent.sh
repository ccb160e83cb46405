#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

# typed LINES FLAG...: plays with those lines, which semicolons part.
typed() { run 0 luft play --ascii --seed 1 "${@:2}" <<<"${1//;/$'\n'}"; }

test_a_rating_is_chosen_saved_and_resumed() {
  typed e4 --rating 1234 --may-resign --save game.pgn
  expect "computer, 1234"
  run 0 cat game.pgn
  expect '[Black "Luft rated 1234"]' '[LuftMayResign "1"]'
  typed "rating;level 3;rating" --resume game.pgn
  expect "The computer is rated 1234." "at level 3, which is a rating of"
  run 0 grep -F '[Black "Luft level 3"]' game.pgn
}

test_a_strength_that_cannot_be_had_is_refused() {
  run 2 luft play --rating 100
  expect "from 600 to"
  run 2 luft play --rating 1000 --variant atomic --save atomic.pgn
  [[ ! -e atomic.pgn ]]
  run 2 luft play --rating 1000 --level 2
  typed "level 11;rating high"
  expect 'from 1 to 10, not "11"' 'not "high"'
}

test_the_rating_follows_the_results() {
  typed "e4;resign;again;rating" --rating auto
  expect "computer, 1000" "The computer is rated 800, and follows your results."
  typed "Ra8" --rating auto --fen '6k1/5ppp/8/8/8/8/8/R3K3 w - -'
  typed rating --rating auto
  expect "rated 950"
}

test_the_computer_resigns_only_if_it_may() {
  local lost='rnb1k1n1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQq -'
  typed "e3;d3" --rating 2000 --fen "$lost" --may-resign
  expect "Black resign"
  typed "e3;d3" --rating 2000 --fen "$lost"
  refute "Black resign"
}

test_moves_are_understood_in_words() {
  typed "pawn to e4;d5;takes;knight to f6;bishop b5;c6;knight f3;takes;castle;history" --black human
  expect "That could be"
  typed "pawn to e4;e5;knight to f3;Nc6;bishop c4;Nf6;castle;knight takes;history" --black human
  expect "4. O-O Nxe4"
  typed "pawn takes rook;n;history" --black human --fen '1r5k/P6p/8/8/8/8/8/K7 w - -'
  expect "axb8=N"
}

test_a_resumed_game_is_played_again_by_its_own_rules() {
  typed "resign" --start 7 --clock 42+0 --level 3 --save game.pgn
  typed "again;fen" --resume game.pgn --rating 2000
  refute rnbqkbnr "computer, 2000"
  [[ $(grep -c 'White  42:00' <<<"$output") == 2 ]]
}

test_take_back_is_undo_and_never_a_capture() {
  typed "e4;d5;take back;history" --black human
  refute exd5
}

test_colours_are_swapped_for_the_next_game() {
  typed "resign;swap"
  expect "White  computer"
}

test_the_coach_gives_reasons() {
  typed "e4;e5;Bc4;Nc6;Qh5;why;why Nf6;Nf6;hint;Qxf7;review" --black human --save game.pgn
  expect "White threatens Qxf7#" "3... Nf6 is a blunder. Nf6 allows Qxf7#" "Try Qxf7#. Qxf7# is checkmate." "Accuracy"
  run 0 grep -F "%review blunder" <(tr '\n' ' ' <game.pgn)
  typed "why;review" --variant atomic
  expect "only standard chess"
}

test_analyse_shows_what_people_play() {
  run 0 luft analyse --human 1200
  expect "People rated 1200 would play:" "%  e4"
  run 0 jq -e '.human | length == 20 and .[0].san == "e4"' <(luft analyse --json --human 1200)
  run 2 luft analyse --human 2500
}

test_uci_limits_its_strength_to_a_rating() {
  run 0 luft-uci <<<$'uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 600\ngo'
  expect "option name UCI_Elo type spin default 1500 min 600" bestmove
}

test_why_knows_of_repetition_and_of_a_quicker_mate() {
  run 0 luft play --black human --fen 'r5k1/5ppp/8/8/8/8/1Q3PPP/5BK1 b' \
    < <(printf '%s\n' Rf8 Qc2 Ra8 Qb2 Rf8 Qc2 Ra8 'why Qb2')
  expect "5. Qb2 is a blunder"
  run 0 luft play --black human --fen '7k/8/5K2/8/8/8/8/6Q1 w' <<<'why Qa7'
  expect "still wins, but there is a quicker way. Qg7# is checkmate."
}

test_a_uci_line_past_the_limit_is_refused_and_no_earlier_position_is_searched() {
  run 0 luft-uci < <(printf 'position startpos\n joho position startpos moves %2000000s\ngo %2000000s\n' e2e4 infinite)
  expect "at most 1 MiB" "bestmove 0000"
}

run_tests
