#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

if [[ ! -e $1/luft-pictures.so ]]; then
  # shellcheck disable=SC2317  # run_tests calls it
  test_a_build_without_pictures_says_what_it_lacks() {
    run 2 luft diagram -o board.png
    expect librsvg
    [[ ! -e board.png ]]
  }
  run_tests
  exit
fi

test_a_diagram_is_written_as_png() {
  run 0 luft diagram e4 --size 200 -o board.png
  run 0 file board.png
  expect "PNG image data, 200 x 200"
  run 1 luft diagram --size 5000 -o large.png
  expect "at most 4096"
}

test_a_game_is_written_as_gif_with_a_frame_for_each_position() {
  echo '1. f3 e5 2. g4 Qh4# 0-1' >game.pgn
  run 0 luft diagram --pgn game.pgn --size 160 -o game.gif
  run 0 giftext game.gif
  expect "Width = 160" "Image #5"
  refute "Image #6"
  run 2 luft diagram --pgn game.pgn --format gif -o game.pgn
}

test_a_worksheet_has_its_answers_overleaf() {
  echo '1. f3 e5 2. g4 a6 *' | luft puzzles make -q -o puzzles.csv -
  echo '1. f3 e5 2. g4 a6 *' | luft puzzles make -q -o puzzles.pgn -
  local file
  for file in puzzles.csv puzzles.pgn; do
    run 0 luft puzzles sheet --title 'Mates <&>' --theme mateIn1 -o sheet.pdf $file
    run 0 pdftotext -l 1 sheet.pdf -
    expect "Mates <&>" "1. Black to move"
    refute Qh4
    run 0 pdftotext -f 2 sheet.pdf -
    expect "2... Qh4#" "Theme: mate in 1, opening"
    run 0 luft puzzles sheet --theme onemove -o sheet.pdf - < <(echo && cat $file)
    run 2 luft puzzles sheet -o games.pgn $file
    run 1 luft puzzles sheet --theme fork -o none.pdf $file
    expect 'no puzzle with the theme "fork"'
  done
}

run_tests
