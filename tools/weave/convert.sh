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

# Pandoc reads a quarter faster if it need not look for these.
unused=-grid_tables-multiline_tables-simple_tables-line_blocks-example_lists-yaml_metadata_block
unused+=-implicit_header_references-shortcut_reference_links-native_divs-native_spans

# The larger nursery spares pandoc's own garbage collector a second or so.
mkdir -p build/figures
"${NOWEB_LIB:-/usr/lib/noweb}/markup" -t "${files[@]}" | awk -f tools/weave/markdown.awk |
    LUA_PATH='book/filters/?.lua;;' pandoc +RTS -A256m -RTS --from "markdown$unused" \
        --metadata-file book/metadata.yaml --metadata edition="$edition" \
        --lua-filter book/filters/exercises.lua \
        --lua-filter book/filters/evidence.lua \
        --lua-filter book/filters/references.lua \
        --citeproc --fail-if-warnings \
        --lua-filter book/filters/chunks.lua "$@"
