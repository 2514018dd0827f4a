let seed = 79;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const DAYS = 2000;

function sum(items, value) {
  let total = 0;
  for (let i = 0; i < items.length; i++) total += value(items[i]);
  return total;
}
function generate(count, make) {
  const items = [];
  for (let i = 0; i < count; i++) items.push(make(i));
  return items;
}
class Customer {
  constructor(name, tier) { this.name = name; this.tier = tier; this.spent = 0; this.outcomes = new Map(); this.lastNotice = ""; }
  notify(order, outcome) {
    this.outcomes.set(outcome, (this.outcomes.get(outcome) ?? 0) + 1);
    this.lastNotice = order.id + ": " + outcome;
  }
  report() { return `${this.name} spent ${this.spent} on ${this.outcomes.get("shipped") ?? 0} orders; ${this.lastNotice}`; }
}
class Order {
  constructor(id, customer, lines) { this.id = id; this.customer = customer; this.lines = lines; this.state = "new"; this.due = 0; }
  subtotal() { return sum(this.lines, (line) => line.product.price * line.quantity); }
  close(outcome) { this.state = "closed"; this.customer.notify(this, outcome); }
  advance(rules, discounts) {
    if (this.state === "new") {
      for (let i = 0; i < rules.length; i++) {
        const problem = rules[i](this);
        if (problem) return this.close(problem);
      }
      this.state = "accepted";
    } else if (this.state === "accepted") {
      this.due = this.subtotal() - sum(discounts, (discount) => discount(this));
      this.state = "invoiced";
    } else if (this.state === "invoiced") {
      const roll = random(20);
      if (roll === 0) this.close("cancelled");
      else if (roll < 12) this.state = "paid";
    } else {
      this.customer.spent += this.due;
      this.close("shipped");
    }
  }
}
const rule = (problem, holds) => (order) => holds(order) ? null : problem;
const tierDiscount = (tier, percent) => (order) => order.customer.tier === tier ? Math.floor(order.subtotal() * percent / 100) : 0;
function bulkDiscount(category, least, each) {
  const saving = (line) => line.product.category === category && line.quantity >= least ? each * line.quantity : 0;
  return (order) => sum(order.lines, saving);
}
const rules = [
  rule("too small", (order) => order.subtotal() >= 1500),
  rule("too heavy", (order) => sum(order.lines, (line) => line.product.weight * line.quantity) <= 200),
  rule("over limit", (order) => order.customer.tier !== "basic" || order.subtotal() <= 40000),
];
const discounts = [tierDiscount("gold", 10), tierDiscount("silver", 5), bulkDiscount("books", 3, 50), bulkDiscount("toys", 4, 80)];
const categories = ["books", "toys", "tools", "food"], tiers = ["basic", "silver", "gold"];
const products = generate(200, (i) => ({ category: categories[i % 4], price: 200 + random(5000), weight: 1 + random(20) }));
const customers = generate(500, (i) => new Customer("customer" + i, tiers[random(3)]));
const newLine = () => ({ product: products[random(200)], quantity: 1 + random(5) });
let open = [];
for (let day = 0; day < DAYS; day++) {
  const stillOpen = generate(60, (i) => new Order(`order-${60 * day + i}`, customers[random(500)], generate(1 + random(5), newLine)));
  for (const order of open) {
    order.advance(rules, discounts);
    if (order.state !== "closed") stillOpen.push(order);
  }
  open = stillOpen;
}
console.log(sum(customers, (customer) => customer.spent));
console.log(sum(customers, (customer) => customer.report().length));
console.log(customers[3].report());
