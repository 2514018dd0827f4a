#!/usr/bin/env bash
# Typesets what weave.sh wrote, and fails on the faults that TeX can detect.
#
#   typeset.sh NAME EDITION
#
# writes build/NAME.pdf. A preview may refer to things that are not in it.
set -euo pipefail

name=$1
edition=$2
work=build/weave/$name

export SOURCE_DATE_EPOCH=1798761600 FORCE_SOURCE_DATE=1
if ! max_print_line=100000 latexmk -pdf -halt-on-error -interaction=batchmode \
    -outdir="$work" "$work/$name.tex" >"$work/latexmk.log" 2>&1; then
    grep -A 6 '^!' "$work/$name.log" >&2 || cat "$work/latexmk.log" >&2
    exit 1
fi

# A pk file is a bitmap font.
faults='^Overfull|multiply defined|Missing character|Float too large|[0-9]pk>'
[[ $edition == preview ]] || faults+='|Reference .* undefined|has been referenced but'
cp "$work/$name.pdf" "build/$name.pdf"
if grep -E -A 2 "$faults" "$work/$name.log" >&2; then
    echo "$name.pdf has the faults above; lines are those of $work/$name.tex" >&2
    [[ $edition == preview ]] || rm "build/$name.pdf"
    exit 1
fi
