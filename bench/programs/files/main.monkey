// Group: application. A file system in memory, whose folders know their parents and keep a total of their sizes.
let seed = 17;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let FOLDERS = ["src", "documents", "tests", "pictures", "build", "downloads"];
class Entry {
  constructor(parent, name, entries) { this.parent = parent; this.name = name; this.entries = entries; this.size = 0; }
  path() { if (this.parent == null) { "" } else { this.parent.path() + "/" + this.name } }
  grow(by) {
    let entry = this;
    while (entry != null) { entry.size = entry.size + by; entry = entry.parent; }
  }
  open(name, is_folder) {
    let entry = this.entries[name];
    if (entry == null) {
      entry = new Entry(this, name, if (is_folder) { {} } else { null });
      this.entries[name] = entry;
    }
    entry
  }
  remove() { this.parent.grow(-this.size); delete(this.parent.entries, this.name); }
}
let main = fn() {
  let root = new Entry(null, "", {});
  let logged = 0;
  let n = 0;
  while (n < 600000) {
    let folder = root;
    let depth = 2 + random(3);
    while (depth > 0) { folder = folder.open(FOLDERS[random(6)], true); depth = depth - 1; }
    let file = folder.open("file" + str(random(12)) + ".txt", false);
    let action = random(100);
    if (action < 70) {
      file.grow(random(4096));
    } else if (action < 85) {
      logged = logged + len(file.path());
    } else if (action < 99) {
      file.remove();
    } else {
      folder.remove();
    }
    n = n + 1;
  }
  puts(root.size, logged);
};
main();
