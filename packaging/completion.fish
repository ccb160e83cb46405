# Completion for fish. luft itself says what may come next.

function __luft_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    $words[1] --complete $words[2..] "$typed" 2>/dev/null
end

# With nothing to offer, the shell completes file names.
complete --command luft --condition 'count (__luft_complete) >/dev/null' --no-files \
    --arguments '(__luft_complete)'
