// Does little but collect a small heap of arrays and hashes, all of them alive.
let kept = [];
while (len(kept) < 2000) { kept = push(kept, [[len(kept)], {"a": 1}]); }
let round = 0;
while (round < 3000) { gc(); round = round + 1; }
puts(live());
