#!/usr/bin/env bash
# The ways to call the command, and the ways to call it wrongly.
source tests/lib.sh
cd "$scratch" || exit

echo 'puts(1); 2' >one.monkey
expect 0 1 "$monkey" one.monkey
expect 0 1 "$monkey" run one.monkey --gc-stress --max-heap=1m
expect 0 1 "$monkey" - <one.monkey
expect 0 1 "$monkey" <one.monkey
expect 0 $'1\n2' "$monkey" -e 'puts(1); 2'
expect 0 '' "$monkey" -e 'null'
expect 0 '*ADD 2, local 1*' "$monkey" disasm -e 'fn(a) { a + 2 }'
expect 0 'usage: monkey*--gc-stats*' "$monkey" --help
expect 0 'monkey [0-9]*' "$monkey" --version
expect 0 $'0\ncollections: 2 full, [01] young\npauses: * ms in all, *\npeak bytes: [1-9]*' \
    "$monkey" --gc-stats -e 'gc(); gc()' # starting up may fill the young generation once
expect 1 $'-e:1:10: error: division by zero\n  fn() { 1 / 0 }()\n           ^\n  in fn (-e:1)\n  in the program (-e:1)' \
    "$monkey" -e 'fn() { 1 / 0 }()'

expect 2 "monkey: unknown option '--fast'*" "$monkey" --fast one.monkey
expect 2 "monkey: unexpected argument 'two'*" "$monkey" one.monkey two
expect 2 'monkey: report needs a file*' "$monkey" report
expect 2 'monkey: --max-heap needs a value*' "$monkey" one.monkey --max-heap
expect 2 'monkey: --format goes with report*' "$monkey" --format json one.monkey
expect 2 "*not 'xml'*" "$monkey" report --format xml one.monkey
for size in 0 -1 12X 1.5G 17G 99999999999999999999 ''; do
    expect 2 'monkey: --max-heap needs a size*' "$monkey" --max-heap "$size" one.monkey
done
expect 2 '*needs a positive number*' "$monkey" --max-instructions 1K one.monkey

for option in $("$monkey" --help | grep -o -- '--[a-z-]*'); do
    expect 0 '' grep -qF -- "${option//-/\\-}" "$root/docs/monkey.1"
    expect 0 '' grep -qF -- "$option" "$root/docs/command.md"
done
