// Group: unseen. A monitor that gathers samples into rolling windows, and raises and resolves alerts by rule.
let seed = 601;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
class Window {
  constructor(size) { this.size = size; this.values = []; this.count = 0; this.sum = 0; }
  add(value) {
    let slot = this.count % this.size;
    if (this.count < this.size) { this.values = push(this.values, value); }
    else { this.sum = this.sum - this.values[slot]; this.values[slot] = value; }
    this.sum = this.sum + value;
    this.count = this.count + 1;
  }
  mean() { this.sum / len(this.values) }
  fold(result, combine) {
    let i = 0;
    while (i < len(this.values)) { result = combine(result, this.values[i]); i = i + 1; }
    result
  }
}
let mean_above = fn(limit) { fn(window) { window.mean() > limit } };
let peak_above = fn(limit) { fn(window) { window.fold(0, fn(peak, value) { if (value > peak) { value } else { peak } }) > limit } };
let often_above = fn(limit, times) {
  fn(window) { window.fold(0, fn(count, value) { if (value > limit) { count + 1 } else { count } }) >= times }
};
let RULES = {
  "cpu": [{"name": "busy", "test": mean_above(60)}, {"name": "saturated", "test": often_above(90, 3)}],
  "latency": [{"name": "slow", "test": mean_above(290)}, {"name": "spike", "test": peak_above(495)}],
  "errors": [{"name": "failing", "test": often_above(7, 5)}],
};
class Monitor {
  constructor(notify) { this.windows = {}; this.firing = {}; this.notify = notify; }
  ingest(sample) {
    let series = sample["host"] + "." + sample["metric"];
    let window = this.windows[series];
    if (!window) { window = new Window(12); this.windows[series] = window; }
    window.add(sample["value"]);
    if (window.count % 3 == 0) { this.evaluate(series, window, RULES[sample["metric"]], sample["time"]); }
  }
  evaluate(series, window, rules, time) {
    let i = 0;
    while (i < len(rules)) {
      let alert = series + ":" + rules[i]["name"];
      let since = this.firing[alert];
      if (rules[i]["test"](window)) {
        if (!since) { this.firing[alert] = time; this.notify("raised", alert + " at mean " + str(window.mean())); }
      } else if (since) {
        delete(this.firing, alert);
        this.notify("resolved", alert + " after " + str(time - since) + " ticks");
      }
      i = i + 1;
    }
  }
}
let counts = {"raised": 0, "resolved": 0};
let latest = "";
let monitor = new Monitor(fn(state, message) { counts[state] = counts[state] + 1; latest = state + " " + message; });
let hosts = [];
while (len(hosts) < 100) { hosts = push(hosts, "web" + str(len(hosts))); }
let time = 1;
while (time <= 1800) {
  let i = 0;
  while (i < len(hosts)) {
    monitor.ingest({"host": hosts[i], "metric": "cpu", "value": random(100), "time": time});
    monitor.ingest({"host": hosts[i], "metric": "latency", "value": random(500), "time": time});
    monitor.ingest({"host": hosts[i], "metric": "errors", "value": random(10), "time": time});
    i = i + 1;
  }
  time = time + 1;
}
puts(counts["raised"], counts["resolved"], latest);
