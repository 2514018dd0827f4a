seed = 503


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


KINDS = ["click", "click", "key", "hover"]


class Observable:
    __slots__ = ("value", "observers")

    def __init__(self, value):
        self.value, self.observers = value, []

    def observe(self, observer):
        self.observers.append(observer)
        observer(self.value)

    def set(self, value):
        if value == self.value:
            return
        self.value = value
        for observer in self.observers:
            observer(value)


class Widget:
    __slots__ = ("text", "parent", "children", "handlers", "width")

    def __init__(self, text):
        self.text, self.parent, self.children, self.handlers, self.width = text, None, [], {}, None

    def add(self, child):
        child.parent = self
        self.children.append(child)
        return child

    def replace(self, index, child):
        child.parent = self
        self.children[index] = child
        self.invalidate()

    def on(self, kind, handler):
        self.handlers[kind] = handler

    def show(self, text):
        self.text = text
        self.invalidate()

    def invalidate(self):
        widget = self
        while widget and widget.width is not None:
            widget.width = None
            widget = widget.parent

    def measure(self):
        if self.width is None:
            width = len(self.text)
            for child in self.children:
                width += 1 + child.measure()
            self.width = width
        return self.width

    def dispatch(self, event):
        widget = self
        while widget and not event["stopped"]:
            if handler := widget.handlers.get(event["kind"]):
                handler(event)
            widget = widget.parent


def make_row(total):
    row, quantity = Widget("item"), Observable(0)
    label = row.add(Widget(""))

    def more(event):
        quantity.set(quantity.value + 1)
        total.set(total.value + 1)

    def clear(event):
        total.set(total.value - quantity.value)
        quantity.set(0)

    def rename(event):
        if event["key"] < 10:
            row.show(f"item {event['key']}")
            event["stopped"] = True

    quantity.observe(lambda value: label.show(f"quantity: {value}"))
    row.add(Widget("more")).on("click", more)
    row.add(Widget("clear")).on("click", clear)
    row.on("key", rename)
    return row


def make_form():
    form, total = Widget(""), Observable(0)
    total.observe(lambda value: form.show(f"order of {value}"))
    for _ in range(6):
        form.add(make_row(total))
    return form


def main():
    window = Widget("orders")
    for i in range(5):
        tab = window.add(Widget(f"tab {i}"))
        for _ in range(8):
            tab.add(make_form())
    clicks = shortcuts = painted = 0

    def count_click(event):
        nonlocal clicks
        clicks += 1

    def count_shortcut(event):
        nonlocal shortcuts
        shortcuts += 1

    window.on("click", count_click)
    window.on("key", count_shortcut)
    for step in range(300000):
        target = window
        while target.children:
            target = target.children[random(len(target.children))]
        target.dispatch({"kind": KINDS[random(4)], "key": random(26), "stopped": False})
        if step % 200 == 0:
            window.children[random(5)].replace(random(8), make_form())
        if step % 4 == 0:
            painted += window.measure()
    print(clicks, shortcuts, painted, sep="\n")


main()
