let seed = 7;
function random(n) { seed = seed * 16807 % 2147483647; return seed % n; }

const TICKS = 200;
class Order {
  constructor(trader, amount) { this.trader = trader; this.amount = amount; this.next = null; }
}
class Level {
  constructor() { this.head = null; this.tail = null; }
  add(order) {
    if (this.tail === null) this.head = order; else this.tail.next = order;
    this.tail = order;
  }
  drop() {
    this.head = this.head.next;
    if (this.head === null) this.tail = null;
  }
}
class Trader {
  constructor(name) { this.name = name; this.cash = 0; this.stock = 0; }
  fill(amount, price) { this.stock += amount; this.cash -= amount * price; }
}
class Side {
  constructor(sign) {
    this.sign = sign;
    this.levels = Array.from({ length: TICKS }, () => new Level());
    this.best = sign > 0 ? 0 : TICKS - 1;
  }
  rest(order, price) {
    this.levels[price].add(order);
    if ((price - this.best) * this.sign > 0) this.best = price;
  }
  hit(order, limit, report) {
    while (order.amount > 0 && (this.best - limit) * this.sign >= 0) {
      const level = this.levels[this.best], other = level.head;
      if (other === null) { this.best -= this.sign; continue; }
      const amount = other.amount < order.amount ? other.amount : order.amount;
      other.trader.fill(amount * this.sign, this.best);
      order.trader.fill(-amount * this.sign, this.best);
      other.amount -= amount;
      order.amount -= amount;
      if (other.amount === 0) level.drop();
      report({ buyer: this.sign > 0 ? other.trader : order.trader, price: this.best, amount });
    }
  }
}

const traders = Array.from({ length: 50 }, (_, i) => new Trader("firm" + i));
const bids = new Side(1), offers = new Side(-1), bought = {};
let turnover = 0;
function report(trade) {
  const name = trade.buyer.name;
  bought[name] = (bought[name] ?? 0) + trade.amount;
  turnover += trade.price * trade.amount;
}
for (let n = 0; n < 1200000; n++) {
  const order = new Order(traders[random(50)], 1 + random(100)), price = 90 + random(20);
  if (random(2) === 0) {
    offers.hit(order, price, report);
    if (order.amount > 0) bids.rest(order, price);
  } else {
    bids.hit(order, price, report);
    if (order.amount > 0) offers.rest(order, price);
  }
}
console.log([turnover, bought.firm7, traders[3].cash, traders[3].stock].join("\n"));
