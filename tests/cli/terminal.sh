#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

term() { tmux -S "$PWD/socket" -f /dev/null -u "$@"; }

open_terminal() {
  # libedit never frees its copy of the name of a function that is added to it.
  echo "leak:wcsdup" >leaks
  export LSAN_OPTIONS=suppressions=$PWD/leaks:print_suppressions=0
  term new-session -d -x 80 -y 24 "$1; echo \"exit status \$?\"; sleep 60"
  trap 'term kill-server' EXIT
}

shows() {
  output=$(term capture-pane -p -e)
  [[ $output == *"$1"* ]]
}

test_tab_completes_and_the_arrow_recalls() {
  open_terminal "luft play --black human"
  eventually shows "White>"
  expect "48;5;" "♞"
  term send-keys "N" Tab
  eventually shows "Na3  Nc3  Nf3  Nh3"
  term send-keys BSpace "nf" Tab
  eventually shows "White> Nf3"
  term send-keys Enter
  eventually shows "Black>"
  term send-keys Up
  eventually shows "Black> Nf3"
  term send-keys C-u "♞f6" Enter
  eventually shows "1... Nf6"
  term send-keys C-d
  eventually shows "exit status 0"
}

test_the_flag_falls_at_the_prompt() {
  open_terminal "luft play --black human --clock 1s"
  eventually shows "White 0:01.0>"
  term send-keys "e4" Enter
  eventually shows "Black ran out of time"
  term send-keys "quit" Enter
  eventually shows "exit status 0"
}

test_the_board_grows_with_the_window() {
  open_terminal "luft play"
  eventually shows "a    b    c"
  term resize-window -x 130 -y 50
  eventually shows "a          b          c"
  expect "█"
}

test_no_color_is_honoured() {
  open_terminal "NO_COLOR=1 luft play"
  eventually shows "White>"
  expect "♘"
  refute $'\e['
}

test_without_utf8_the_board_is_ascii() {
  open_terminal "LC_ALL=C luft play"
  eventually shows "R  N  B  Q  K"
}

run_tests
