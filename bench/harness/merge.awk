# Given the parts that were run and then the published results, prints the
# parts, and each published section that they do not replace.

FILENAME ~ /\.part$/ {
    measured[$1] = 1
    print
    next
}

!($1 in measured)
