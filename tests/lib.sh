# shellcheck shell=bash
# What the shell tests share. They run from the top of the repository.

set -uo pipefail

root=$PWD
monkey=$root/build/monkey
scratch=$(mktemp -d)
passed=0
failed=0
export root monkey

finish() {
    rm -rf "$scratch"
    echo "$(basename "$0" .sh): $passed passed, $failed failed"
    exit $((failed > 0 || passed == 0))
}
trap finish EXIT

# expect STATUS PATTERN COMMAND...: the command must exit with that status, and
# all that it prints, on both streams, must match the shell pattern.
expect() {
    local status=$1 pattern=$2 said actual=0
    shift 2
    said=$("$@" 2>&1) || actual=$?
    # shellcheck disable=SC2053 # the right side is meant as a pattern
    if ((actual == status)) && [[ $said == $pattern ]]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAIL %s:%s: %.200s\n  wanted %s: %s\n  got %s: %.2000s\n' \
            "$0" "${BASH_LINENO[0]}" "$*" "$status" "$pattern" "$actual" "$said"
    fi
}

# limited OPTION VALUE COMMAND...: runs the command under that ulimit.
limited() (
    ulimit "$1" "$2"
    shift 2
    "$@"
)

# copy_project FOLDER: the working tree, without anything built.
copy_project() {
    mkdir -p "$1"
    tar -C "$root" --exclude=./build --exclude=./work --exclude=./.git -cf - . | tar -C "$1" -xf -
}

# Runs make as a user would, unaffected by any make that runs this test, and
# gives up when a user would.
user_make() {
    env -u MAKEFLAGS -u MAKELEVEL timeout 600 make "$@"
}
