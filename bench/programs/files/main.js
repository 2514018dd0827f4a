let seed = 17;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const FOLDERS = ["src", "documents", "tests", "pictures", "build", "downloads"];
class Entry {
  constructor(parent, name, entries) { this.parent = parent; this.name = name; this.entries = entries; this.size = 0; }
  path() { return this.parent === null ? "" : this.parent.path() + "/" + this.name; }
  grow(by) { for (let entry = this; entry !== null; entry = entry.parent) entry.size += by; }
  open(name, isFolder) {
    let entry = this.entries.get(name);
    if (entry === undefined) {
      entry = new Entry(this, name, isFolder ? new Map() : null);
      this.entries.set(name, entry);
    }
    return entry;
  }
  remove() { this.parent.grow(-this.size); this.parent.entries.delete(this.name); }
}
const root = new Entry(null, "", new Map());
let logged = 0;
for (let n = 0; n < 600000; n++) {
  let folder = root;
  for (let depth = 2 + random(3); depth > 0; depth--) folder = folder.open(FOLDERS[random(6)], true);
  const file = folder.open("file" + random(12) + ".txt", false);
  const action = random(100);
  if (action < 70) file.grow(random(4096));
  else if (action < 85) logged += file.path().length;
  else if (action < 99) file.remove();
  else folder.remove();
}
console.log(root.size + "\n" + logged);
