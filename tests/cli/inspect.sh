#!/usr/bin/env bash
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"

# rules.jsonl holds positions, moves and the right answers, which are model-labelled.
test_every_rule_case_gives_its_answer() {
  local case words
  while read -r case; do
    mapfile -t words < <(jq -r '"--fen", .fen, (select(.chess960) | "--chess960"), .moves[]' <<<"$case")
    luft inspect --json "${words[@]}" || true
  done <"$root/tests/cli/rules.jsonl" >replies.jsonl

  # shellcheck disable=SC2016  # the variables are jq's
  run 0 jq -nr --slurpfile cases "$root/tests/cli/rules.jsonl" --slurpfile replies replies.jsonl '
    [$cases, $replies] | transpose[] | . as [$case, $reply]
    | { fen: $reply.fen, san: $reply.played[-1]?, ending: $reply.ending,
        claimable: $reply.claimable, legal_count: ($reply.legal_moves | length),
        warns: ($reply.warnings | length > 0), error: $reply.error.code,
        squares: ($reply.error.squares // [] | sort),
        illegal: ($reply.error.ply == ($case.moves | length)) } as $seen
    | $case.expect | to_entries[] | select(.value != $seen[.key])
    | "\($case.id): \(.key) is \($seen[.key]), not \(.value)"'
  expect_exactly ""
}

test_a_refusal_names_the_move_and_exits_1() {
  run 1 luft inspect d4 e6 Nc3 Bb4 Ne4
  expect "Move 5" "pinned to its king by the bishop on b4"
}

test_a_wrong_call_exits_2() {
  run 2 luft inspect --language klingon
  run 2 luft frobnicate
  expect "frobnicate"
}

test_input_never_reaches_the_terminal_as_control_codes() {
  run 1 luft inspect $'\e[2J\xff'
  refute $'\e'
  run 1 luft inspect --json $'\xff'
  jq -e '.error.code == "invalid-notation"' <<<"$output" >/dev/null
}

test_moves_are_read_and_listed_in_the_language_asked_for() {
  run 0 luft inspect --language german Sf3
  expect "Sc6"
}

test_a_full_disk_is_an_error() {
  run 2 bash -c 'luft inspect >/dev/full'
  expect "No space left"
}

test_every_command_has_help_with_an_example() {
  local command
  for command in $(luft --help | sed -n '/^Subcommands/,$s/^  \([a-z][a-z]*\).*/\1/p'); do
    run 0 luft "$command" --help
    expect "  luft $command"
  done
  expect "Examples:"
}

test_move_numbers_may_be_pasted_with_the_moves() {
  run 0 luft inspect --json 1. e4 e5 2. Nf3
  expect '"played":["e4","e5","Nf3"]'
}

run_tests
