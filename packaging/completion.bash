# shellcheck shell=bash
# Completion for nefes, read from its own --help.
_nefes() {
    local program=$1 word=$2 previous=$3 choices=
    if ((COMP_CWORD == 1)); then
        choices=$("$program" --help | sed -n 's/^  \([a-z-]\+\) .*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
    elif [[ $previous == --level ]]; then
        choices="easy medium hard"
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n "s/^  $previous \([a-z]*|[a-z|]*\).*/\1/p" | tr '|' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _nefes nefes
