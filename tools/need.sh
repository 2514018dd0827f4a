#!/usr/bin/env bash
# Checks that the Debian packages named as arguments are usable, or, with
# --missing, prints those that are not.
set -euo pipefail

has_header() {
    echo "#include <$1>" | "${CC:-cc}" -E -x c - >/dev/null 2>&1
}

has_tex_file() {
    command -v kpsewhich >/dev/null && kpsewhich "$1" >/dev/null
}

compiler_is_new_enough() {
    "${CC:-cc}" -E -x c - >/dev/null 2>&1 <<'END'
#if __GNUC__ < 16 && __clang_major__ < 22
#error
#endif
END
}

installed() {
    case $1 in
    gcc) command -v "${CC:-cc}" ;;
    libc6-dev) has_header stdio.h ;;
    noweb) test -x "${NOWEB_LIB:-/usr/lib/noweb}/markup" ;;
    libcunit1-dev) has_header CUnit/CUnit.h ;;
    libedit-dev) has_header editline/readline.h ;;
    libgc-dev) has_header gc.h ;;
    libclang-rt-22-dev) compgen -G "$(clang-22 -print-resource-dir)/lib/*/libclang_rt.fuzzer*" ;;
    libclang-rt-22-dev-wasm32) compgen -G "$(clang-22 -print-resource-dir)/lib/*wasi*/*" ;;
    wasi-libc) test -d /usr/include/wasm32-wasi ;;
    lld-22) command -v wasm-ld-22 ;;
    graphviz) command -v dot ;;
    poppler-utils) command -v pdffonts ;;
    lua-check) command -v luacheck ;;
    texlive-latex-recommended) has_tex_file memoir.cls ;;
    texlive-fonts-recommended) has_tex_file txtt.pfb || has_tex_file t1xtt.pfb ;;
    lmodern) has_tex_file lmodern.sty ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

list_only=false
if [[ ${1:-} == --missing ]]; then
    list_only=true
    shift
fi

status=0
for package in "$@"; do
    if installed "$package"; then
        continue
    elif $list_only; then
        echo "$package"
    else
        echo "missing package $package: put 'setup' before the goal, as in 'make setup test'" >&2
        status=1
    fi
done
if ! $list_only && [[ " $* " == *" gcc "* ]] && installed gcc && ! compiler_is_new_enough; then
    echo "${CC:-cc} is too old: set CC to GCC 16 or clang 22, or a later one" >&2
    status=1
fi
exit "$status"
