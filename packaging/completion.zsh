#compdef luft
# Completion for zsh. luft itself says what may come next.

local -a choices=(${(f)"$(${~words[1]} --complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
if (($#choices)); then
  # _describe takes a colon between a word and its description.
  choices=(${${${choices//:/\\:}%$'\t'}/$'\t'/:})
  _describe luft choices
else
  _files
fi
