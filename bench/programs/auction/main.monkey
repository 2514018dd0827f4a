// Group: application. An exchange that matches bids with offers, kept in linked queues at each price.
let TICKS = 200;
let seed = 7;
let random = fn(n) { seed = seed * 16807 % 2147483647; seed % n };
class Order {
  constructor(trader, amount) { this.trader = trader; this.amount = amount; this.next = null; }
}
class Level {
  constructor() { this.head = null; this.tail = null; }
  add(order) {
    if (this.tail == null) { this.head = order; } else { this.tail.next = order; }
    this.tail = order;
  }
  drop() {
    this.head = this.head.next;
    if (this.head == null) { this.tail = null; }
  }
}
class Trader {
  constructor(name) { this.name = name; this.cash = 0; this.stock = 0; }
  fill(amount, price) { this.stock = this.stock + amount; this.cash = this.cash - amount * price; }
}
class Side {
  constructor(sign) {
    this.sign = sign;
    this.levels = [];
    while (len(this.levels) < TICKS) { this.levels = push(this.levels, new Level()); }
    this.best = if (sign > 0) { 0 } else { TICKS - 1 };
  }
  rest(order, price) {
    this.levels[price].add(order);
    if ((price - this.best) * this.sign > 0) { this.best = price; }
  }
  hit(order, limit, report) {
    while (order.amount > 0 && (this.best - limit) * this.sign >= 0) {
      let level = this.levels[this.best];
      let other = level.head;
      if (other == null) { this.best = this.best - this.sign; continue; }
      let amount = if (other.amount < order.amount) { other.amount } else { order.amount };
      other.trader.fill(amount * this.sign, this.best);
      order.trader.fill(-amount * this.sign, this.best);
      other.amount = other.amount - amount;
      order.amount = order.amount - amount;
      if (other.amount == 0) { level.drop(); }
      report({"buyer": if (this.sign > 0) { other.trader } else { order.trader }, "price": this.best, "amount": amount});
    }
  }
}
let main = fn() {
  let traders = [];
  while (len(traders) < 50) { traders = push(traders, new Trader("firm" + str(len(traders)))); }
  let bids = new Side(1);
  let offers = new Side(-1);
  let bought = {};
  let turnover = 0;
  let report = fn(trade) {
    let name = trade["buyer"].name;
    bought[name] = (bought[name] || 0) + trade["amount"];
    turnover = turnover + trade["price"] * trade["amount"];
  };
  let n = 0;
  while (n < 1200000) {
    let order = new Order(traders[random(50)], 1 + random(100));
    let price = 90 + random(20);
    if (random(2) == 0) {
      offers.hit(order, price, report);
      if (order.amount > 0) { bids.rest(order, price); }
    } else {
      bids.hit(order, price, report);
      if (order.amount > 0) { offers.rest(order, price); }
    }
    n = n + 1;
  }
  puts(turnover, bought["firm7"], traders[3].cash, traders[3].stock);
};
main();
