#!/usr/bin/env bash
# Takes noweb files through pandoc and the filters that every edition shares.
#
#   convert.sh EDITION FILE... -- PANDOC_OPTION...
set -euo pipefail

edition=$1
files=()
while shift && [[ $1 != -- ]]; do
    files+=("$1")
done
shift

# The larger nursery spares pandoc's own garbage collector a second or so.
mkdir -p build/figures
"${NOWEB_LIB:-/usr/lib/noweb}/markup" -t "${files[@]}" | awk -f tools/weave/markdown.awk |
    LUA_PATH='book/filters/?.lua;;' pandoc +RTS -A256m -RTS --from markdown \
        --metadata-file book/metadata.yaml --metadata edition="$edition" \
        --lua-filter book/filters/exercises.lua \
        --lua-filter book/filters/evidence.lua \
        --lua-filter book/filters/references.lua \
        --citeproc --fail-if-warnings \
        --lua-filter book/filters/chunks.lua "$@"
