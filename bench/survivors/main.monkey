// How many values of a weak map's 1,000 survive one collection, and ten. Run: monkey main.monkey
class Value { constructor(holds) { this.holds = holds; } }

let trial = fn(keep_every, keep_map, target) {
  let map = weakmap();
  let keys = [];
  let kept = [];
  while (len(keys) < 1000) { keys = push(keys, []); }
  let i = 0;
  while (i < 1000) {
    map[keys[i]] = new Value(target(map, keys, i));
    if (keep_every > 0 && i % keep_every == 0) { kept = push(kept, keys[i]); }
    i = i + 1;
  }
  keys = null;
  if (!keep_map) { map = null; }
  gc();
  let after_one = live(Value);
  i = 1;
  while (i < 10) { gc(); i = i + 1; }
  puts(str(after_one) + " " + str(live(Value)));
};

trial(10, true, fn(map, keys, i) { keys[i] });
trial(1, false, fn(map, keys, i) { map });
trial(0, true, fn(map, keys, i) { keys[(i + 1) % 1000] });
