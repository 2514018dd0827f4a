let seed = 601;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

class Window {
  constructor(size) { this.size = size; this.values = []; this.count = 0; this.sum = 0; }
  add(value) {
    const slot = this.count % this.size;
    if (this.count < this.size) this.values.push(value);
    else { this.sum -= this.values[slot]; this.values[slot] = value; }
    this.sum += value;
    this.count++;
  }
  mean() { return Math.floor(this.sum / this.values.length); }
  fold(result, combine) {
    for (let i = 0; i < this.values.length; i++) result = combine(result, this.values[i]);
    return result;
  }
}
const meanAbove = (limit) => (window) => window.mean() > limit;
const peakAbove = (limit) => (window) => window.fold(0, (peak, value) => value > peak ? value : peak) > limit;
const oftenAbove = (limit, times) => (window) => window.fold(0, (count, value) => value > limit ? count + 1 : count) >= times;
const RULES = {
  cpu: [{ name: "busy", test: meanAbove(60) }, { name: "saturated", test: oftenAbove(90, 3) }],
  latency: [{ name: "slow", test: meanAbove(290) }, { name: "spike", test: peakAbove(495) }],
  errors: [{ name: "failing", test: oftenAbove(7, 5) }],
};
class Monitor {
  constructor(notify) { this.windows = new Map(); this.firing = new Map(); this.notify = notify; }
  ingest(sample) {
    const series = sample.host + "." + sample.metric;
    let window = this.windows.get(series);
    if (!window) this.windows.set(series, window = new Window(12));
    window.add(sample.value);
    if (window.count % 3 === 0) this.evaluate(series, window, RULES[sample.metric], sample.time);
  }
  evaluate(series, window, rules, time) {
    for (let i = 0; i < rules.length; i++) {
      const alert = series + ":" + rules[i].name, since = this.firing.get(alert);
      if (rules[i].test(window)) {
        if (!since) { this.firing.set(alert, time); this.notify("raised", alert + " at mean " + window.mean()); }
      } else if (since) {
        this.firing.delete(alert);
        this.notify("resolved", alert + " after " + (time - since) + " ticks");
      }
    }
  }
}
const counts = { raised: 0, resolved: 0 };
let latest = "";
const monitor = new Monitor((state, message) => { counts[state]++; latest = state + " " + message; });
const hosts = [];
for (let i = 0; i < 100; i++) hosts.push("web" + i);
for (let time = 1; time <= 1800; time++) {
  for (const host of hosts) {
    monitor.ingest({ host, metric: "cpu", value: random(100), time });
    monitor.ingest({ host, metric: "latency", value: random(500), time });
    monitor.ingest({ host, metric: "errors", value: random(10), time });
  }
}
console.log([counts.raised, counts.resolved, latest].join("\n"));
