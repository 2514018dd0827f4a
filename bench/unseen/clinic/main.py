seed = 101


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


COMPLAINTS = ["cough", "fever", "sprain", "rash", "migraine", "chest pain"]
SEVERITY = {"cough": 0, "fever": 1, "sprain": 1, "rash": 0, "migraine": 1, "chest pain": 2}


class Patient:
    __slots__ = ("name", "age", "history")

    def __init__(self, name, age):
        self.name, self.age, self.history = name, age, []

    def recent(self, matches):
        count = 0
        for visit in self.history[:-7:-1]:
            if matches(visit):
                count += 1
        return count


class Visit:
    __slots__ = ("patient", "complaint", "day", "note")

    def __init__(self, patient, complaint, day):
        self.patient, self.complaint, self.day, self.note = patient, complaint, day, ""


class Queue:
    __slots__ = ("head", "tail")

    def __init__(self):
        self.head = self.tail = None

    def add(self, item):
        link = {"item": item, "next": None}
        if self.head:
            self.tail["next"] = link
        else:
            self.head = link
        self.tail = link

    def take(self):
        link = self.head
        if not link:
            return None
        self.head = link["next"]
        return link["item"]


class Clinic:
    __slots__ = ("queues", "diary", "on_seen")

    def __init__(self, on_seen):
        self.queues, self.diary, self.on_seen = [Queue(), Queue(), Queue()], {}, on_seen

    def book(self, patient, complaint, day):
        self.diary.setdefault(day, []).append(Visit(patient, complaint, day))

    def triage(self, visit):
        urgency = SEVERITY[visit.complaint]
        repeats = visit.patient.recent(lambda past: past.complaint == visit.complaint)
        if urgency < 2 and (repeats > 1 or visit.patient.age > 75):
            urgency += 1
        self.queues[urgency].add(visit)

    def open(self, day, doctors):
        for visit in self.diary.pop(day, []):
            self.triage(visit)
        for slot in range(52):
            visit = self.queues[2].take() or self.queues[1].take() or self.queues[0].take()
            if not visit:
                break
            visit.note = f"day {day}: {visit.complaint}, seen by {doctors[slot % len(doctors)]}"
            visit.patient.history.append(visit)
            self.on_seen(visit, day)


def main():
    patients = [Patient(f"patient{i}", random(95)) for i in range(4000)]
    seen = waited = 0

    def on_seen(visit, day):
        nonlocal seen, waited
        seen += 1
        waited += day - visit.day
        if random(5) == 0:
            clinic.book(visit.patient, visit.complaint, day + 7)

    clinic = Clinic(on_seen)
    for day in range(2200):
        for _ in range(25 + random(31)):
            clinic.book(patients[random(4000)], COMPLAINTS[random(6)], day + random(10))
        clinic.open(day, ["Dr Okafor", "Dr Lind", "Dr Rao", "Dr Moreau"])
    print(seen, waited, f"{patients[7].name}, {patients[7].history[-1].note}", sep="\n")


main()
