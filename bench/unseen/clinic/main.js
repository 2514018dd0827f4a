let seed = 101;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const COMPLAINTS = ["cough", "fever", "sprain", "rash", "migraine", "chest pain"];
const SEVERITY = { cough: 0, fever: 1, sprain: 1, rash: 0, migraine: 1, "chest pain": 2 };
class Patient {
  constructor(name, age) { this.name = name; this.age = age; this.history = []; }
  recent(matches) {
    const history = this.history;
    let count = 0;
    for (let i = history.length - 1; i >= 0 && i >= history.length - 6; i--) if (matches(history[i])) count++;
    return count;
  }
}
class Visit {
  constructor(patient, complaint, day) { this.patient = patient; this.complaint = complaint; this.day = day; this.note = ""; }
}
class Queue {
  constructor() { this.head = null; this.tail = null; }
  add(item) {
    const link = { item, next: null };
    if (this.head) this.tail.next = link; else this.head = link;
    this.tail = link;
  }
  take() {
    const link = this.head;
    if (!link) return null;
    this.head = link.next;
    return link.item;
  }
}
class Clinic {
  constructor(onSeen) { this.queues = [new Queue(), new Queue(), new Queue()]; this.diary = new Map(); this.onSeen = onSeen; }
  book(patient, complaint, day) {
    let booked = this.diary.get(day);
    if (!booked) this.diary.set(day, booked = []);
    booked.push(new Visit(patient, complaint, day));
  }
  triage(visit) {
    let urgency = SEVERITY[visit.complaint];
    const repeats = visit.patient.recent((past) => past.complaint === visit.complaint);
    if (urgency < 2 && (repeats > 1 || visit.patient.age > 75)) urgency++;
    this.queues[urgency].add(visit);
  }
  open(day, doctors) {
    const booked = this.diary.get(day) ?? [];
    this.diary.delete(day);
    for (const visit of booked) this.triage(visit);
    for (let slot = 0; slot < 52; slot++) {
      const visit = this.queues[2].take() ?? this.queues[1].take() ?? this.queues[0].take();
      if (!visit) break;
      visit.note = "day " + day + ": " + visit.complaint + ", seen by " + doctors[slot % doctors.length];
      visit.patient.history.push(visit);
      this.onSeen(visit, day);
    }
  }
}
const patients = [];
for (let i = 0; i < 4000; i++) patients.push(new Patient("patient" + i, random(95)));
let seen = 0, waited = 0;
const clinic = new Clinic((visit, day) => {
  seen++;
  waited += day - visit.day;
  if (random(5) === 0) clinic.book(visit.patient, visit.complaint, day + 7);
});
for (let day = 0; day < 2200; day++) {
  for (let calls = 25 + random(31); calls > 0; calls--) clinic.book(patients[random(4000)], COMPLAINTS[random(6)], day + random(10));
  clinic.open(day, ["Dr Okafor", "Dr Lind", "Dr Rao", "Dr Moreau"]);
}
console.log([seen, waited, patients[7].name + ", " + patients[7].history.at(-1).note].join("\n"));
