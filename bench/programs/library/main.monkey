// Group: application. A lending library with loans, a reservation queue for each title, fines and overdue notices.
let seed = 17;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let LOAN_DAYS = 14;
let DAYS = 1900;
class Member {
  constructor(name) { this.name = name; this.loans = []; this.fines = 0; }
}
class Book {
  constructor(title, copies) { this.title = title; this.on_shelf = copies; this.queue = []; }
}
class Loan {
  constructor(book, member, due) { this.book = book; this.member = member; this.due = due; this.returned = false; }
}
class Library {
  constructor(notify) { this.notify = notify; this.catalogue = {}; this.due_on = {}; this.today = 0; this.lent = 0; }
  remind(loan, day) { this.due_on[day] = push(this.due_on[day] || [], loan); }
  lend(book, member) {
    let loan = new Loan(book, member, this.today + LOAN_DAYS);
    member.loans = push(member.loans, loan);
    this.remind(loan, loan.due + 1);
    this.lent = this.lent + 1;
  }
  request(title, member) {
    let book = this.catalogue[title];
    if (book.on_shelf > 0) {
      book.on_shelf = book.on_shelf - 1;
      this.lend(book, member);
    } else if (len(book.queue) < 5) {
      book.queue = push(book.queue, member);
    }
  }
  take_back(member) {
    let loan = first(member.loans); let book = loan.book;
    member.loans = rest(member.loans);
    loan.returned = true;
    if (this.today > loan.due) { member.fines = member.fines + 10 * (this.today - loan.due); }
    if (len(book.queue) == 0) { book.on_shelf = book.on_shelf + 1; return null; }
    let next = first(book.queue);
    book.queue = rest(book.queue);
    this.lend(book, next);
    this.notify("ready", "Dear " + next.name + ", " + book.title + " is ready for you.");
  }
  close_day() {
    let loans = this.due_on[this.today] || [];
    let i = 0;
    while (i < len(loans)) {
      let loan = loans[i];
      if (!loan.returned) {
        this.notify("overdue", "Dear " + loan.member.name + ", " + loan.book.title + " was due on day " + str(loan.due) + ".");
        this.remind(loan, this.today + 7);
      }
      i = i + 1;
    }
    delete(this.due_on, this.today);
    this.today = this.today + 1;
  }
}
let sent = {"ready": 0, "overdue": 0};
let printed = 0;
let library = new Library(fn(kind, text) { sent[kind] = sent[kind] + 1; printed = printed + len(text); });
let titles = [];
while (len(titles) < 1500) {
  let title = "Volume " + str(len(titles));
  library.catalogue[title] = new Book(title, 1 + random(4));
  titles = push(titles, title);
}
let members = [];
while (len(members) < 800) { members = push(members, new Member("reader" + str(len(members)))); }
while (library.today < DAYS) {
  let visits = 0;
  while (visits < 200) {
    let member = members[random(800)];
    if (len(member.loans) > 0 && random(3) > 0) { library.take_back(member); }
    if (len(member.loans) < 4) { library.request(titles[random(1 + random(1500))], member); }
    visits = visits + 1;
  }
  library.close_day();
}
puts(library.lent, sent["ready"], sent["overdue"], printed, members[7].fines);
