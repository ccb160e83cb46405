#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

# two_players "LINE,LINE,..." [FLAG...]
two_players() { run 0 luft play --white human --black human "${@:2}" < <(tr , '\n' <<<"$1"); }

test_a_game_is_played_to_mate_through_mistakes() {
  two_players "f3,,nonsense,e7 e5,Bc4,e4,undo,g2-g4,Qh4,a3"
  expect '"nonsense" is not a move' "the pawn on e2 is in the way" "Checkmate. Black wins. 0-1" \
    "The game is over"
  refute $'\e'
}

test_lines_may_end_in_any_way() {
  run 0 luft play --black human < <(printf '\xef\xbb\xbff3\r\ne5\rg4\nQh4')
  expect "0-1"
}

test_it_asks_for_the_promotion_piece() {
  two_players "g8+,k,knight,fen,undo,g7g8,fen,g8,R" --fen "8/6P1/8/8/8/k7/7p/2K5 w"
  expect "Promote to a queen" "Type q, r, b or n, or" "6N1/8/8/8/8/k7/7p/2K5 b" \
    "8/6P1/8/8/8/k7/7p/2K5 w" "g8=R"
}

test_moves_lists_a_piece_or_says_why_not() {
  two_players "moves g1,moves a1,moves e7,moves e4,moves z9"
  expect "Nf3  Nh3" "no legal move" "is Black's" "no piece on e4" "not a square"
}

test_a_draw_is_offered_and_answered() {
  two_players "draw,e4,e5,draw,no,draw,Nf3,draw,yes"
  expect "once each side has moved" "declined" "Black offers a draw" "Draw by agreement. 1/2-1/2"
}

test_a_repetition_is_claimed_with_an_announced_move() {
  two_players "Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,draw e5,draw Ng8"
  expect "no draw to claim" "three times. Draw. 1/2-1/2" \
    "It stood at the start, after 2... Ng8 and after 4... Ng8."
}

test_resign_new_flip_redo_and_quit() {
  two_players "e4,undo,redo,history,flip,resign,new,undo,quit,d4"
  expect "1. e4" "h  g  f" "Black resigned. White wins. 1-0" "A new game" "no move to take back"
  refute "1. d4"
}

test_captures_and_the_lead_are_shown() {
  two_players "e4,d5,exd5,Qxd5,Nc3,a6,Nxd5" --ascii
  expect "q p +9"
}

test_a_flag_falls_while_the_player_thinks() {
  mkfifo keys
  luft play --black human --clock 0.3s <keys >screen &
  exec 3>keys
  echo e4 >&3
  eventually grep -q "Black ran out of time. White wins. 1-0" screen
  exec 3>&-
  wait
}

test_the_computer_answers_by_default_and_undo_takes_back_both_moves() {
  run 0 luft play <<<$'e4\nhint\nundo\nfen'
  expect "computer, level 2" "1... " "Try " "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"
}

test_a_seed_repeats_a_game() {
  local flags=(--white computer --black computer --level 1 --seed 5 --chess960)
  run 0 luft play "${flags[@]}" </dev/null
  grep -qE '(1-0|0-1|1/2-1/2)$' <<<"$output"
  expect_exactly "$(luft play "${flags[@]}" </dev/null)"
}

test_bad_options_are_refused_before_the_game() {
  run 2 luft play --clock soon </dev/null
  expect "not a time control"
  run 1 luft play --fen "8/8/8/8/8/8/8/8 w" </dev/null
  run 2 luft play --level 11 </dev/null
}

run_tests
