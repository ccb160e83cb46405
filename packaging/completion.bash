# shellcheck shell=bash
# Completion for Bash. luft itself says what may come next.

_luft() {
  mapfile -t COMPREPLY < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2" 2>/dev/null | cut -f 1)
}

# With nothing to offer, the shell completes file names.
complete -o default -F _luft luft
