// Group: unseen. A clinic that books appointments, sees patients in order of urgency and keeps their histories.
let seed = 101;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let COMPLAINTS = ["cough", "fever", "sprain", "rash", "migraine", "chest pain"];
let SEVERITY = {"cough": 0, "fever": 1, "sprain": 1, "rash": 0, "migraine": 1, "chest pain": 2};
class Patient {
  constructor(name, age) { this.name = name; this.age = age; this.history = []; }
  recent(matches) {
    let count = 0;
    let i = len(this.history) - 1;
    while (i >= 0 && i >= len(this.history) - 6) { if (matches(this.history[i])) { count = count + 1; } i = i - 1; }
    count
  }
}
class Visit {
  constructor(patient, complaint, day) { this.patient = patient; this.complaint = complaint; this.day = day; this.note = ""; }
}
class Queue {
  constructor() { this.head = null; this.tail = null; }
  add(item) {
    let link = {"item": item, "next": null};
    if (this.head) { this.tail["next"] = link; } else { this.head = link; }
    this.tail = link;
  }
  take() {
    let link = this.head;
    if (link) { this.head = link["next"]; link["item"] }
  }
}
class Clinic {
  constructor(on_seen) { this.queues = [new Queue(), new Queue(), new Queue()]; this.diary = {}; this.on_seen = on_seen; }
  book(patient, complaint, day) { this.diary[day] = push(this.diary[day] || [], new Visit(patient, complaint, day)); }
  triage(visit) {
    let urgency = SEVERITY[visit.complaint];
    let repeats = visit.patient.recent(fn(past) { past.complaint == visit.complaint });
    if (urgency < 2 && (repeats > 1 || visit.patient.age > 75)) { urgency = urgency + 1; }
    this.queues[urgency].add(visit);
  }
  open(day, doctors) {
    let booked = this.diary[day] || [];
    delete(this.diary, day);
    let i = 0;
    while (i < len(booked)) { this.triage(booked[i]); i = i + 1; }
    let slot = 0;
    while (slot < 52) {
      let visit = this.queues[2].take() || this.queues[1].take() || this.queues[0].take();
      if (!visit) { break; }
      visit.note = "day " + str(day) + ": " + visit.complaint + ", seen by " + doctors[slot % len(doctors)];
      visit.patient.history = push(visit.patient.history, visit);
      this.on_seen(visit, day);
      slot = slot + 1;
    }
  }
}
let patients = [];
while (len(patients) < 4000) { patients = push(patients, new Patient("patient" + str(len(patients)), random(95))); }
let seen = 0;
let waited = 0;
let clinic = null;
clinic = new Clinic(fn(visit, day) {
  seen = seen + 1;
  waited = waited + day - visit.day;
  if (random(5) == 0) { clinic.book(visit.patient, visit.complaint, day + 7); }
});
let day = 0;
while (day < 2200) {
  let calls = 25 + random(31);
  while (calls > 0) { clinic.book(patients[random(4000)], COMPLAINTS[random(6)], day + random(10)); calls = calls - 1; }
  clinic.open(day, ["Dr Okafor", "Dr Lind", "Dr Rao", "Dr Moreau"]);
  day = day + 1;
}
puts(seen, waited, patients[7].name + ", " + last(patients[7].history).note);
