#!/usr/bin/env bash
# Weaves the files into LaTeX.
#
#   weave.sh NAME EDITION FILE...
#
# writes build/weave/NAME/NAME.tex. EDITION is book, solutions or preview.
set -euo pipefail

name=$1
edition=$2
shift 2
work=build/weave/$name
mkdir -p "$work"

export SOURCE_DATE_EPOCH=1798761600 FORCE_SOURCE_DATE=1
tools/weave/convert.sh "$edition" "$@" -- --to latex --top-level-division chapter \
    --variable "$edition" --template book/template.tex \
    --lua-filter book/filters/layout.lua --output "$work/$name.tex"
