# shellcheck shell=bash
# Completion of luft's commands, flags and their choices. It asks --help, so it is never out of date.

_luft() {
  local current=$2 previous=$3 command=("$1") word help words
  help=$("$1" --help 2>/dev/null) || return
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $help == *$'\nSubcommands:'*$'\n  '"$word "* ]] || break
    command+=("$word")
    help=$("${command[@]}" --help 2>/dev/null)
  done

  if [[ $current == -* ]]; then
    words=$(grep -oE '^  (-.,)?--[a-z0-9-]+' <<<"$help" | sed 's/.*--/--/')
  elif [[ $help == *$'\nSubcommands:'* ]]; then
    words=$(awk '/^[A-Z]/ { listed = /^Subcommands:/; next } listed { print $1 }' <<<"$help")
  else
    words=$(awk -v flag="$previous" '$1 == flag && gsub(/\|/, " ", $2) { print $2 }' <<<"$help")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# With nothing to offer, the shell completes file names.
complete -o default -F _luft luft
