let seed = 13;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

class Member {
  constructor(name) { this.name = name; this.unread = new Map(); this.mentions = 0; this.shown = 0; }
  listener(room) {
    this.unread.set(room.name, 0);
    return (message) => {
      if (message.from === this) return;
      this.unread.set(room.name, this.unread.get(room.name) + 1);
      if (message.to === this) this.mentions++;
    };
  }
  read(room) {
    if (this.unread.has(room.name)) { this.shown += room.digest().length; this.unread.set(room.name, 0); }
  }
}
class Room {
  constructor(name) { this.name = name; this.listeners = []; this.latest = [null, null, null, null]; this.count = 0; }
  join(member) { this.listeners.push(member.listener(this)); }
  post(message) {
    this.latest[this.count++ % 4] = message;
    for (let i = 0; i < this.listeners.length; i++) this.listeners[i](message);
  }
  digest() {
    let text = "#" + this.name;
    for (let i = 0; i < 4; i++) {
      const message = this.latest[i];
      if (message) text += "\n" + message.from.name + ": " + message.text;
    }
    return text;
  }
}
const members = [], rooms = [];
for (let i = 0; i < 80; i++) members.push(new Member("member" + i));
for (let r = 0; r < 20; r++) {
  const room = new Room("channel-" + r);
  for (let i = r % 7; i < 80; i += 7) room.join(members[i]);
  rooms.push(room);
}
for (let n = 0; n < 300000; n++) {
  const from = members[random(80)], to = members[random(80)];
  rooms[random(20)].post({ from, to, text: "see ticket " + n });
  from.read(rooms[random(20)]);
}
console.log(members[5].mentions + "\n" + members[9].shown);
