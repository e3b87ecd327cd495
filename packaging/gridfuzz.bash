# Bash completion for gridfuzz. Problems, options, families and mistakes come from the program itself.

_gridfuzz() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices
    local command=("${COMP_WORDS[1]}")
    [[ ${command[0]} == corpus ]] && ((COMP_CWORD > 2)) && command+=("${COMP_WORDS[2]}")
    local problem=$((${#command[@]} + 1))
    if ((COMP_CWORD == 1)); then
        choices="fuzz grade minimize explain corpus solve gen mistakes problems --help --version"
    elif [[ ${command[*]} == corpus ]]; then
        choices="add check list export score"
    elif [[ $current == -* ]]; then
        choices=$("$1" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
    elif [[ $previous == --engine ]]; then
        choices="random exhaustive libfuzzer afl all"
    elif [[ $previous == --family ]]; then
        choices=$("$1" gen --help | sed -n '/^Families/,/^$/s/^  \([a-z]*\).*/\1/p')
    elif [[ $previous$current == mistake: || ${COMP_WORDS[COMP_CWORD - 2]}$previous == mistake: ]]; then
        current=${current#:}
        choices=$("$1" mistakes "${COMP_WORDS[problem]}" 2>/dev/null | sed -n 's/^  mistake://p')
    elif ((COMP_CWORD == problem)); then
        choices=$("$1" problems 2>/dev/null | sed -E 's/^([^ ]+( \([^)]*\))?).*/\1/; s/[(),]//g')
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$current")
}

complete -o default -F _gridfuzz gridfuzz
