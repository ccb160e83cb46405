#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

test_a_game_is_saved_in_the_data_folder_and_continued() {
  run 0 luft play --black human </dev/null
  run 2 luft play --continue </dev/null
  expect "no saved game"
  run 0 luft play --black human <<<$'e4\ne5'
  run 0 luft play --continue <<<"Nf3"
  run 0 cat data/luft/games/*.pgn
  expect "1. e4 e5 2. Nf3 *"
  refute "1. e4 e5 *"
}

test_continue_passes_over_what_cannot_be_continued() {
  run 0 luft play --black human <<<"d4"
  run 0 luft play --black human <<<$'e4\nresign'
  printf '[Event "Analysis"]\n\n1. c4 *\n' >data/luft/games/board.pgn
  echo '1. Ke3 *' >data/luft/games/broken.pgn
  run 0 luft play --continue </dev/null
  expect "1. d4"
}

test_clocks_seats_and_chess960_come_back() {
  run 0 luft play --save game.pgn --level 3 --clock 40/90+30:15 --start 0 <<<"g3"
  run 0 cat game.pgn
  expect '[TimeControl "40/5400+30:900"]' "[%clk 1:30:30]" '[Black "Luft level 3"]' "Chess960"
  cp game.pgn before.pgn
  run 0 luft play --resume game.pgn <<<"save"
  expect "White  1:30:30" "computer, level 3"
  cmp game.pgn before.pgn
}

test_another_program_reads_a_saved_game() {
  run 0 luft play --save game.pgn --black human --clock 5+3 <<<$'f3\ne5\ng4\nQh4'
  run 0 pgn-extract -s -C game.pgn
  expect "1. f3 e5 2. g4 Qh4# 0-1"
}

test_a_resignation_is_still_there_after_loading() {
  run 0 luft play --save game.pgn --black human <<<$'e4\nresign'
  run 0 luft play <<<"load game.pgn"
  expect "Black resigned. White wins. 1-0"
}

test_a_kill_loses_no_move_that_was_shown() {
  local move
  luft play --black human --save game.pgn </dev/null >/dev/null
  mkfifo keys
  for move in e4 e5 Nf3 Nc6; do
    : >screen
    luft play --resume game.pgn <keys >screen &
    exec 3>keys
    echo "$move" >&3
    eventually grep -q "\. $move  .* to move" screen
    kill -KILL $!
    wait $! 2>/dev/null || true
    exec 3>&-
  done
  run 0 cat game.pgn
  expect "1. e4 e5 2. Nf3 Nc6 *"
}

test_no_other_game_is_overwritten() {
  printf '1. d4 d5 *\n\n1. c4 *\n' >two.pgn
  cp two.pgn original
  run 2 luft play --save two.pgn </dev/null
  run 0 luft play <<<"save two.pgn"
  expect "would be overwritten"
  run 0 luft play --resume two.pgn <<<"c4"
  expect "stays as it is"
  cmp two.pgn original
  grep -q "1. d4 d5 2. c4" data/luft/games/*.pgn
}

test_a_file_that_another_process_wrote_meanwhile_is_left_alone() {
  mkfifo keys
  luft play --black human --save game.pgn <keys >screen &
  exec 3>keys
  echo e4 >&3
  eventually grep -qs "1. e4" game.pgn
  run 0 luft play --resume game.pgn <<<"c5"
  echo e5 >&3
  exec 3>&-
  wait $!
  grep -q "changed by something else" screen
  grep -q "1. e4 c5" game.pgn
  grep -q "1. e4 e5" data/luft/games/*.pgn
}

test_resuming_loses_no_annotation_or_tag() {
  printf '[Annotator "White"]\n\n1. d4 {Solid.} (1. e4) d5 *\n' >notes.pgn
  run 0 luft play --resume notes.pgn <<<"c4"
  run 0 cat notes.pgn
  expect "Solid." "1. e4" '[Annotator "White"]'
}

test_new_leaves_the_last_game_in_its_file() {
  run 0 luft play --black human --save game.pgn <<<$'e4\nnew\nd4'
  grep -q "1. e4" game.pgn
  grep -q "1. d4" data/luft/games/*.pgn
}

test_a_failed_save_is_shown_and_the_game_goes_on() {
  touch data
  run 0 luft play --black human <<<$'e4\nsave rescued.pgn'
  expect "NOT saved"
  grep -q "1. e4" rescued.pgn
  run 2 luft play --save missing/game.pgn </dev/null
}

test_a_bad_file_is_refused_with_its_place() {
  printf '1. e4 e5\n2. Ke3 *\n' >bad.pgn
  run 1 luft play --resume bad.pgn </dev/null
  expect "bad.pgn:2:4"
  run 2 luft play --resume missing.pgn </dev/null
  run 2 luft play --resume . </dev/null
}

test_a_limit_on_file_size_is_named() {
  run 0 bash -c 'ulimit -f 0; luft play --black human' <<<$'e4\ne5'
  expect "NOT saved" "File too large" "1... e5"
  run 0 bash -c 'ulimit -f 0; luft play --black human >/dev/null' <<<"e4"
  expect "not saved" "File too large"
  run 2 bash -c 'ulimit -f 0; luft play --save game.pgn' </dev/null
  expect "Cannot write game.pgn: File too large"
  run 2 bash -c 'ulimit -f 0; luft serve --port 0 --no-open >address'
  expect "Cannot write standard output: File too large"
}

test_an_ending_is_told_as_it_was_recorded() {
  echo '1. e4 e5 1-0' >game.pgn
  run 0 luft play --resume game.pgn <<<"save copy.pgn"
  expect "1... e5  White wins. 1-0"
  run 1 grep Termination copy.pgn
  echo '[Termination "Alder won on time"] 1. e4 e5 1-0' >game.pgn
  run 0 luft play --resume game.pgn <<<"save"
  expect "Black ran out of time. White wins."
  grep -q "Alder won on time" game.pgn
}

test_an_ending_that_is_taken_back_leaves_no_tag() {
  run 0 luft play --black human --save game.pgn <<<$'e4\ne5\nresign\nundo'
  run 1 grep Termination game.pgn
}

test_a_clock_that_cannot_be_resumed_is_named_and_its_tag_kept() {
  local control
  for control in 1/259200 '*180'; do
    echo "[TimeControl \"$control\"] 1. e4 {[%clk 0:00:00]} e5 {[%clk 0:00:00]} *" >game.pgn
    run 0 luft play --resume game.pgn <<<$'Nf3\nNc6'
    expect "without a clock" "$control"
    run 0 cat game.pgn
    expect "[TimeControl \"$control\"]" "2. Nf3 Nc6 *"
  done
}

test_a_clock_of_increment_alone_is_resumed() {
  echo '[TimeControl "0+60"] 1. e4 {[%clk 0:01:40]} *' >game.pgn
  run 0 luft play --resume game.pgn </dev/null
  expect "White  1:40" "Black  1:00"
}

test_no_change_takes_a_game_past_a_limit() {
  {
    printf '[Tag%d "x"]\n' {1..993}
    echo '1. e4 *'
  } >tags.pgn
  run 0 luft play --resume tags.pgn <<<$'e5\nresign\nboard'
  expect "tags" "White to move"
  refute "resigned" "NOT saved"
  run 0 luft pgn check tags.pgn

  # Black is a queen up, so the computer claims no draw.
  {
    echo '[FEN "qn2k3/8/8/8/8/8/P7/1N2K3 b - - 0 1"]'
    printf 'Nc6 Nc3 Nb8 Nb1 %.0s' {1..2500}
    echo '*'
  } >long.pgn
  cp long.pgn original
  run 0 luft play --resume long.pgn --black computer --level 1 <<<"Nc6"
  expect "The computer cannot move. A game may have at most 10,000 plies"
  cmp long.pgn original
}

test_a_file_in_other_piece_letters_is_read_and_left_alone() {
  echo '1. e4 e5 2. Sf3 *' | tee original >german.pgn
  run 0 luft play --resume german.pgn --language german <<<"Sc6"
  expect "stays as it is"
  cmp german.pgn original
  grep -q "2. Nf3 Nc6" data/luft/games/*.pgn

  # R is the king in French.
  echo '[FEN "4k3/8/8/8/8/8/8/4K2R w - - 0 1"] 1. Rf1 *' >french.pgn
  run 0 luft play --resume french.pgn --language french <<<"fen"
  expect "5K1R"
}

test_lufts_own_file_is_resumed_in_any_language() {
  run 0 luft play --black human --language french --save game.pgn \
    --fen "4k3/8/8/8/8/8/8/4K2R w - - 0 1" <<<"Tf1"
  run 0 luft play --resume game.pgn --language french <<<"Rd7"
  grep -q "1. Rf1 Kd7" game.pgn
}

test_a_file_in_another_encoding_is_read_and_left_alone() {
  echo '[White "Орлов"] 1. e4 *' >utf8.pgn
  iconv -f utf-8 -t windows-1251 utf8.pgn | tee original >game.pgn
  run 0 luft play --resume game.pgn --encoding windows-1251 <<<"e5"
  expect "stays as it is"
  refute "warning"
  grep -q "Орлов" data/luft/games/*.pgn
  run 0 luft play --resume game.pgn <<<"e5"
  expect "stays as it is" "--encoding"
  cmp game.pgn original

  iconv -f utf-8 -t utf-16 utf8.pgn | tee original >game.pgn
  run 0 luft play --resume game.pgn <<<"e5"
  refute "--encoding"
  cmp game.pgn original

  run 2 luft play --resume game.pgn --encoding klingon </dev/null
  run 2 luft play --encoding windows-1251 </dev/null
}

test_a_compressed_file_is_read_and_left_alone() {
  echo '1. e4 *' | gzip | tee original >game.pgn.gz
  run 0 luft play --resume game.pgn.gz <<<"e5"
  expect "1... e5"
  cmp game.pgn.gz original
}

test_the_data_folder_is_private() {
  umask 022
  run 0 luft play <<<"e4"
  [[ $(stat -c %a data/luft data/luft/games) == $'700\n700' ]]
  chmod 755 data data/luft data/luft/games
  run 0 luft play </dev/null
  [[ $(stat -c %a data data/luft data/luft/games) == $'755\n700\n700' ]]
}

test_games_saved_by_each_release_open_whole() {
  local saved flags
  for saved in "$root"/tests/cli/saved/*.pgn; do
    cp "$saved" game.pgn
    flags=()
    [[ $saved != *-other-engine.pgn ]] || flags=(--engine /usr/games/glaurung)
    run 0 luft play --resume game.pgn "${flags[@]}" <<<$'history\nsave copy.pgn'
    case $saved in
      *-ladder.pgn) expect "computer, 1000" "4. Kg3 e5" ;;
      *-crazyhouse.pgn) expect "pocket: ♟" "White  5:09" "3. @e4" ;;
      *-other-engine.pgn) expect "Glaurung" "1. e4 Nc6" ;;
      *-resigned.pgn) expect "White resigned. Black wins." ;;
      *-agreed.pgn) expect "Draw by agreement." ;;
      *) expect "computer, level 3" "White  1:30:30" "g3" ;;
    esac
    cmp "$saved" copy.pgn
    rm copy.pgn
  done
}

test_a_ladder_game_of_release_1_1_still_moves_the_rating() {
  mkdir -p data/luft/games
  cp "$root/tests/cli/saved/1.1.0-ladder.pgn" data/luft/games
  run 0 luft play --rating auto </dev/null
  expect "computer, 800"
}

test_a_file_with_text_outside_its_game_is_not_rewritten() {
  local text
  for text in $'Club night\n\n1. e4 *\n' $'% a note\n1. e4 *\n' $'1. e4 *\n\nAsk about this one.\n'; do
    printf %s "$text" | tee was >game.pgn
    run 0 luft play --resume game.pgn --white human --black human <<<e5
    cmp game.pgn was
  done
}

test_a_file_that_has_grown_too_large_to_read_is_left_alone() {
  run 0 luft play --white human --black human --save game.pgn < <(
    echo e4
    eventually grep -qs e4 game.pgn
    truncate -s 17M game.pgn
    echo e5
  )
  expect "changed by something else"
  [[ $(stat -c %s game.pgn) == $((17 << 20)) ]] || fail "it was overwritten"
}

run_tests
