#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

najdorf='1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6'

write_games() {
  printf '[Round "%s"]\n\n%s\n\n' 1 "$najdorf 1-0" 2 '1. d4 d5 2. c4 1/2-1/2' \
    3 '1. Nf3 d6 2. e4 c5 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Kd2 0-1' >games.pgn
}

rounds() { output=$(luft pgn export --format jsonl "$@" | jq -j .tags.Round); }

test_inspect_gives_the_key_and_the_opening() {
  output=$(luft inspect --json e4 | jq -r .key) && expect_exactly 823c9b50fd114196
  output=$(luft inspect --json | jq -c '[.opening, has("book")]') && expect_exactly '[null,false]'
  run 0 luft inspect Nf3 d6 e4 c5 d4 cxd4 Nxd4 Nf6 Nc3 a6 Kd2
  expect "B90 Sicilian Defense: Najdorf Variation"
}

test_play_names_the_opening() {
  run 0 luft play --white human --black human <<<$'e4\nc5'
  expect "B20 Sicilian Defense"
}

test_a_book_is_built_read_and_merged() {
  write_games
  run 0 luft book build -o all.bin games.pgn
  output=$(luft inspect --json --book all.bin | jq -c '[.book[] | [.uci, .weight]]')
  expect_exactly '[["e2e4",2],["d2d4",1]]'
  run 0 luft book build -o queens.bin --eco D --depth 1 games.pgn
  expect "from 1 of 3 games"
  run 0 luft book merge -o merged.bin queens.bin all.bin
  run 0 luft inspect --book merged.bin
  expect "Book: d4 100%"
  run 0 luft book merge -o merged.bin --add-weights queens.bin all.bin
  run 0 luft inspect --book merged.bin
  expect "e4 50%"
}

test_a_book_never_replaces_its_input_or_comes_out_empty() {
  write_games
  cp games.pgn was
  run 2 luft book build -o games.pgn games.pgn
  run 2 luft inspect --book games.pgn
  expect "no Polyglot book"
  run 2 luft book build -o was games.pgn
  run 1 luft book build -o book.bin --min-games 9 games.pgn
  [[ ! -e book.bin ]] || fail "an empty book was written"
  cmp games.pgn was
}

test_games_are_found_by_opening_material_and_moves() {
  write_games
  rounds --eco B20-B99 games.pgn && expect_exactly 13
  rounds --opening "queen's gambit" games.pgn && expect_exactly 2
  rounds --position "$najdorf" games.pgn && expect_exactly 13
  rounds --material 'QRRBBNNPPPPPPPvQRRBBNNPPPPPPP' games.pgn && expect_exactly 13
  run 2 luft pgn export --eco Sicilian games.pgn
  expect "--eco"
  run 2 luft pgn export --position "e4 zz" games.pgn
  expect zz
}

test_export_adds_openings_and_writes_uci() {
  write_games
  run 0 luft pgn export --add-openings --notation uci games.pgn
  expect '[ECO "B90"]' '[Opening "Sicilian Defense: Najdorf Variation"]' '1. e2e4 c7c5'
  run 0 luft pgn export --add-openings --notation uci --format csv games.pgn
  expect ",Opening," "Queen's Gambit" "d2d4 d7d5 c2c4"
}

test_the_first_games_are_all_that_count() {
  write_games
  cat games.pgn games.pgn - <<<'1. e5 *' >more.pgn
  cp more.pgn was
  run 0 luft pgn export --max-games 2 -o two.pgn more.pgn
  expect_exactly "Wrote 2 games to two.pgn, and stopped at --max-games."
  rounds --max-games 3 --eco B more.pgn && expect_exactly 131
  run 2 luft pgn export --max-games 2 -o more.pgn more.pgn
  cmp more.pgn was
}

test_splitting_keeps_every_game_and_spares_the_inputs() {
  write_games
  run 0 luft pgn export --split 2 -o games.pgn games.pgn
  expect "2 files, games-0001.pgn to games-0002.pgn"
  rounds games-0001.pgn && expect_exactly 12
  rounds games-0002.pgn && expect_exactly 3
  run 2 luft pgn export --split 1 -o games.pgn games-0001.pgn
  rounds games-0001.pgn && expect_exactly 12
  run 0 luft pgn export --split 3 -o part.csv games.pgn
  [[ $(wc -l <part-0001.csv) == 4 && ! -e part-0002.csv ]] || fail "one file should hold all three"
  run 2 luft pgn export --split 2 games.pgn
}

run_tests
