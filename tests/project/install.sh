#!/usr/bin/env bash
# Installing from the source archive and from a git URL, with no noweb; and
# building the book's two examples against what was installed.
source tests/lib.sh

# builds_and_prints PATTERN COMPILER...: compiles with pkg-config's flags, and runs.
builds_and_prints() {
    local pattern=$1 flags
    shift
    read -ra flags < <(pkg-config --cflags --libs monkeygc)
    expect 0 '' "$@" -Wall -Wextra -Wno-unused-parameter -o example "${flags[@]}"
    expect 0 "$pattern" ./example
}

foreign_names() { nm --defined-only --extern-only "$@" | awk 'NF == 3 && $3 !~ /^gc_/'; }

try_installing() {
    local source=$1 prefix=$1-prefix
    touch "$source"/chapters/*.nw # newer than tangle/, as a clone may leave them
    expect 0 '*' user_make -C "$source" install PREFIX="$prefix" NOWEB_LIB=/absent CFLAGS=-O1 "${@:2}"
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib
    expect 0 3 "$prefix/bin/monkey" -e '1 + 2'
    expect 0 '' foreign_names "$prefix/lib/libmonkeygc.a"
    expect 0 '' foreign_names --dynamic "$prefix/lib/libmonkeygc.so"

    builds_and_prints $'while a is held: 1 cached\nafter it is dropped: 0 cached' cc cache.c
    builds_and_prints 25 cc host.c
    expect 0 '' cc -std=c11 -Wpedantic -fsyntax-only -I "$prefix/include" -x c "$prefix"/include/monkeygc/*.h
    builds_and_prints 25 cc -static host.c
    builds_and_prints 25 c++ -x c++ host.c -include monkeygc/weak.h

    expect 0 '*' user_make -C "$source" uninstall PREFIX="$prefix"
    expect 0 '' find "$prefix" ! -type d
}

copy_project "$scratch/origin"
cd "$scratch" || exit
cp origin/tangle/examples/*.c .

expect 0 '*' user_make -C origin dist
mkdir archive
tar -xzf origin/build/who-holds-whom-*.tar.gz -C archive --strip-components 1
try_installing "$scratch/archive"

git -C origin init --quiet
git -C origin add --all
git -C origin -c user.name=test -c user.email=test@example.org commit --quiet --message test
git clone --quiet "file://$scratch/origin" clone
try_installing "$scratch/clone" CC=clang-22 CFLAGS=-O2

expect 0 '*' user_make -C clone install DESTDIR="$scratch/staging area" PREFIX=/opt/m CC=clang-22 CFLAGS=-O2
expect 0 'prefix=/opt/m' grep '^prefix=' 'staging area/opt/m/lib/pkgconfig/monkeygc.pc'
