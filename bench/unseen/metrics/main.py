seed = 601


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


class Window:
    __slots__ = ("size", "values", "count", "sum")

    def __init__(self, size):
        self.size, self.values, self.count, self.sum = size, [], 0, 0

    def add(self, value):
        slot = self.count % self.size
        if self.count < self.size:
            self.values.append(value)
        else:
            self.sum -= self.values[slot]
            self.values[slot] = value
        self.sum += value
        self.count += 1

    def mean(self):
        return self.sum // len(self.values)

    def fold(self, result, combine):
        for value in self.values:
            result = combine(result, value)
        return result


def mean_above(limit):
    return lambda window: window.mean() > limit


def peak_above(limit):
    return lambda window: window.fold(0, lambda peak, value: value if value > peak else peak) > limit


def often_above(limit, times):
    return lambda window: window.fold(0, lambda count, value: count + 1 if value > limit else count) >= times


RULES = {
    "cpu": [{"name": "busy", "test": mean_above(60)}, {"name": "saturated", "test": often_above(90, 3)}],
    "latency": [{"name": "slow", "test": mean_above(290)}, {"name": "spike", "test": peak_above(495)}],
    "errors": [{"name": "failing", "test": often_above(7, 5)}],
}


class Monitor:
    __slots__ = ("windows", "firing", "notify")

    def __init__(self, notify):
        self.windows, self.firing, self.notify = {}, {}, notify

    def ingest(self, sample):
        series = f"{sample['host']}.{sample['metric']}"
        window = self.windows.get(series)
        if not window:
            window = self.windows[series] = Window(12)
        window.add(sample["value"])
        if window.count % 3 == 0:
            self.evaluate(series, window, RULES[sample["metric"]], sample["time"])

    def evaluate(self, series, window, rules, time):
        for rule in rules:
            alert = f"{series}:{rule['name']}"
            since = self.firing.get(alert)
            if rule["test"](window):
                if not since:
                    self.firing[alert] = time
                    self.notify("raised", f"{alert} at mean {window.mean()}")
            elif since:
                del self.firing[alert]
                self.notify("resolved", f"{alert} after {time - since} ticks")


def main():
    counts, latest = {"raised": 0, "resolved": 0}, ""

    def notify(state, message):
        nonlocal latest
        counts[state] += 1
        latest = f"{state} {message}"

    monitor = Monitor(notify)
    hosts = [f"web{i}" for i in range(100)]
    for time in range(1, 1801):
        for host in hosts:
            monitor.ingest({"host": host, "metric": "cpu", "value": random(100), "time": time})
            monitor.ingest({"host": host, "metric": "latency", "value": random(500), "time": time})
            monitor.ingest({"host": host, "metric": "errors", "value": random(10), "time": time})
    print(counts["raised"], counts["resolved"], latest, sep="\n")


main()
