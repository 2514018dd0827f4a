let seed = 17;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const LOAN_DAYS = 14;
const DAYS = 1900;

class Member {
  constructor(name) { this.name = name; this.loans = []; this.fines = 0; }
}
class Book {
  constructor(title, copies) { this.title = title; this.onShelf = copies; this.queue = []; }
}
class Loan {
  constructor(book, member, due) { this.book = book; this.member = member; this.due = due; this.returned = false; }
}
class Library {
  constructor(notify) { this.notify = notify; this.catalogue = new Map(); this.dueOn = new Map(); this.today = 0; this.lent = 0; }
  remind(loan, day) {
    const loans = this.dueOn.get(day);
    if (loans) loans.push(loan);
    else this.dueOn.set(day, [loan]);
  }
  lend(book, member) {
    const loan = new Loan(book, member, this.today + LOAN_DAYS);
    member.loans.push(loan);
    this.remind(loan, loan.due + 1);
    this.lent++;
  }
  request(title, member) {
    const book = this.catalogue.get(title);
    if (book.onShelf > 0) {
      book.onShelf--;
      this.lend(book, member);
    } else if (book.queue.length < 5) {
      book.queue.push(member);
    }
  }
  takeBack(member) {
    const loan = member.loans.shift(), book = loan.book;
    loan.returned = true;
    if (this.today > loan.due) member.fines += 10 * (this.today - loan.due);
    if (book.queue.length === 0) { book.onShelf++; return; }
    const next = book.queue.shift();
    this.lend(book, next);
    this.notify("ready", `Dear ${next.name}, ${book.title} is ready for you.`);
  }
  closeDay() {
    for (const loan of this.dueOn.get(this.today) ?? []) {
      if (!loan.returned) {
        this.notify("overdue", `Dear ${loan.member.name}, ${loan.book.title} was due on day ${loan.due}.`);
        this.remind(loan, this.today + 7);
      }
    }
    this.dueOn.delete(this.today++);
  }
}
const sent = { ready: 0, overdue: 0 };
let printed = 0;
const library = new Library((kind, text) => { sent[kind]++; printed += text.length; });
const titles = [], members = [];
for (let i = 0; i < 1500; i++) {
  const title = "Volume " + i;
  library.catalogue.set(title, new Book(title, 1 + random(4)));
  titles.push(title);
}
for (let i = 0; i < 800; i++) members.push(new Member("reader" + i));
while (library.today < DAYS) {
  for (let visits = 0; visits < 200; visits++) {
    const member = members[random(800)];
    if (member.loans.length > 0 && random(3) > 0) library.takeBack(member);
    if (member.loans.length < 4) library.request(titles[random(1 + random(1500))], member);
  }
  library.closeDay();
}
console.log([library.lent, sent.ready, sent.overdue, printed, members[7].fines].join("\n"));
