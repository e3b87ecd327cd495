# Bash completion for gridfuzz. Problems, options, families and mistakes come from the program itself.

_gridfuzz() {
    # Bash's own COMP_WORDS are also split at the colon of "boj:7576", so the line is split here.
    local line=${COMP_LINE:0:COMP_POINT} words choices
    read -ra words <<<"$line"
    [[ $line == *' ' ]] && words+=("")
    local last=$((${#words[@]} - 1))
    local current=${words[last]} previous=${words[last - 1]} command=("${words[1]}")
    [[ ${command[0]} == corpus ]] && ((last > 2)) && command+=("${words[2]}")
    local problem=$((${#command[@]} + 1))
    if ((last == 1)); then
        choices="fuzz grade minimize explain corpus solve gen mistakes problems draft --help --version"
    elif [[ ${command[*]} == corpus ]]; then
        choices="add check list export score"
    elif [[ $current == -* ]]; then
        choices=$("$1" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
    elif [[ $previous == --engine ]]; then
        choices="random exhaustive libfuzzer afl all"
    elif [[ $previous == --family ]]; then
        choices=$("$1" gen --help | sed -n '/^Families/,/^$/s/^  \([a-z]*\).*/\1/p')
    elif [[ $current == mistake:* ]]; then
        choices=$("$1" mistakes "${words[problem]}" 2>/dev/null | grep -o 'mistake:[a-z0-9.-]*')
    elif ((last == problem)) && [[ ${command[0]} != draft ]]; then
        choices=$("$1" problems 2>/dev/null | sed -E 's/^([^ ]+( \([^)]*\))?).*/\1/; s/[(),]//g')
    fi
    # A reply replaces only what follows the colon.
    mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$current")
    [[ $current == *:* ]] && COMPREPLY=("${COMPREPLY[@]#*:}")
    return 0
}

complete -o default -F _gridfuzz gridfuzz
