# shellcheck shell=bash
# A harness for tests in the shell. Source it with the folder of the programs as $1, define test_*
# functions, and call run_tests. Each runs in an empty folder, with a data folder of its own.
set -uo pipefail
PATH=$1:$PATH:/usr/games
export LC_ALL=C.UTF-8
unset NO_COLOR
# shellcheck disable=SC2034  # for the tests
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

fail() {
  printf '%s\n--- the output was:\n%s\n' "$1" "${output:-}"
  exit 1
}

# run STATUS COMMAND...: runs it, with both streams in $output.
run() {
  local wanted=$1 status=0
  shift
  output=$("$@" 2>&1) || status=$?
  ((status == wanted)) || fail "\"$*\" exited with $status, not $wanted"
}

expect() { for text; do [[ $output == *"$text"* ]] || fail "missing: $text"; done; }
refute() { for text; do [[ $output != *"$text"* ]] || fail "unwanted: $text"; done; }
expect_exactly() { [[ $output == "$1" ]] || fail "expected exactly: $1"; }

# eventually COMMAND...: waits for it to succeed.
eventually() {
  local tries
  for ((tries = 0; tries < 600; ++tries)); do
    if "$@"; then return; fi
    sleep 0.05
  done
  fail "never came true: $*"
}

run_tests() {
  local name scratch passed=0 failed=0
  for name in $(compgen -A function test_); do
    scratch=$(mktemp -d)
    # Not inside a condition, which would turn `set -e` off.
    (
      set -e
      cd "$scratch"
      export XDG_DATA_HOME=$scratch/data
      "$name"
    )
    # shellcheck disable=SC2181
    if (($? == 0)); then ((++passed)); else ((++failed)) && echo "FAILED: $name"; fi
    rm -rf "$scratch"
  done
  echo "$passed passed, $failed failed"
  ((failed == 0 && passed > 0))
}
