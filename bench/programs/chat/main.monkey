// Group: application. Chat rooms that pass each message to their members' listeners, and remember the latest few.
let seed = 13;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
class Member {
  constructor(name) { this.name = name; this.unread = {}; this.mentions = 0; this.shown = 0; }
  listener(room) {
    this.unread[room.name] = 0;
    fn(message) {
      if (message["from"] == this) { return null; }
      this.unread[room.name] = this.unread[room.name] + 1;
      if (message["to"] == this) { this.mentions = this.mentions + 1; }
    }
  }
  read(room) {
    if (this.unread[room.name]) { this.shown = this.shown + len(room.digest()); this.unread[room.name] = 0; }
  }
}
class Room {
  constructor(name) { this.name = name; this.listeners = []; this.latest = [null, null, null, null]; this.count = 0; }
  join(member) { this.listeners = push(this.listeners, member.listener(this)); }
  post(message) {
    this.latest[this.count % 4] = message;
    this.count = this.count + 1;
    let i = 0;
    while (i < len(this.listeners)) { this.listeners[i](message); i = i + 1; }
  }
  digest() {
    let text = "#" + this.name;
    let i = 0;
    while (i < 4) {
      let message = this.latest[i];
      if (message) { text = text + "\n" + message["from"].name + ": " + message["text"]; }
      i = i + 1;
    }
    text
  }
}
let members = [];
while (len(members) < 80) { members = push(members, new Member("member" + str(len(members)))); }
let rooms = [];
while (len(rooms) < 20) {
  let room = new Room("channel-" + str(len(rooms)));
  let i = len(rooms) % 7;
  while (i < 80) { room.join(members[i]); i = i + 7; }
  rooms = push(rooms, room);
}
let n = 0;
while (n < 300000) {
  let from = members[random(80)];
  let to = members[random(80)];
  rooms[random(20)].post({"from": from, "to": to, "text": "see ticket " + str(n)});
  from.read(rooms[random(20)]);
  n = n + 1;
}
puts(members[5].mentions, members[9].shown);
