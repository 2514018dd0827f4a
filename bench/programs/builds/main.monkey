// Group: application. A build system that finds the stale targets after each round of edits, and rebuilds only those.
let seed = 53;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let BUILDS = 4500;
class Source {
  constructor(name) { this.name = name; this.digest = random(1000003); this.changed = 0; }
  edit(now) { this.digest = random(1000003); this.changed = now; }
  update(project) { this.changed }
}
class Target {
  constructor(name, needs, recipe) {
    this.name = name; this.needs = needs; this.recipe = recipe;
    this.digest = 0; this.changed = -1; this.checked = -1;
  }
  // Gives the time at which the target's contents last changed.
  update(project) {
    if (this.checked == project.now) { return this.changed; }
    let stale = false;
    let i = 0;
    while (i < len(this.needs)) {
      if (project.files[this.needs[i]].update(project) > this.checked) { stale = true; }
      i = i + 1;
    }
    if (stale) {
      let digest = this.recipe(this.name, map(this.needs, fn(name) { project.files[name] }));
      if (digest != this.digest) { this.digest = digest; this.changed = project.now; }
    }
    this.checked = project.now;
    this.changed
  }
}
class Project {
  constructor() { this.files = {}; this.now = 0; this.runs = {}; this.logged = 0; }
  add(file) { this.files[file.name] = file; file.name }
  tool(program, salt) {
    this.runs[program] = 0;
    fn(output, inputs) {
      let command = program + " -o " + output;
      let digest = salt;
      let i = 0;
      while (i < len(inputs)) {
        command = command + " " + inputs[i].name;
        digest = (digest * 31 + inputs[i].digest) % 1000003;
        i = i + 1;
      }
      this.runs[program] = this.runs[program] + 1;
      this.logged = this.logged + len(command);
      digest
    }
  }
  build(name) { this.files[name].update(this); this.now = this.now + 1; }
}
let map = fn(items, change) { generate(len(items), fn(i) { change(items[i]) }) };
let generate = fn(count, make) { let items = []; while (len(items) < count) { items = push(items, make(len(items))); } items };
let pick = fn(items) { items[random(len(items))] };
let project = new Project();
let compile = project.tool("cc", 1);
let archive = project.tool("ar", 2);
let link = project.tool("ld", 3);
let headers = generate(60, fn(i) { project.add(new Source("include/api" + str(i) + ".h")) });
let sources = generate(300, fn(i) { project.add(new Source("src/unit" + str(i) + ".c")) });
let objects = generate(300, fn(i) {
  let needs = push(generate(2 + random(4), fn(j) { pick(headers) }), sources[i]);
  project.add(new Target("out/unit" + str(i) + ".o", needs, compile))
});
let libraries = generate(30, fn(i) {
  project.add(new Target("out/lib" + str(i) + ".a", generate(10, fn(j) { objects[10 * i + j] }), archive))
});
let programs = generate(12, fn(i) { project.add(new Target("bin/tool" + str(i), generate(6, fn(j) { pick(libraries) }), link)) });
project.add(new Target("release", programs, archive));
while (project.now < BUILDS) {
  let edits = 1 + random(3);
  while (edits > 0) {
    project.files[pick(if (random(5) == 0) { headers } else { sources })].edit(project.now);
    edits = edits - 1;
  }
  project.build(if (random(3) == 0) { pick(programs) } else { "release" });
}
puts(project.runs["cc"], project.runs["ar"], project.runs["ld"], project.logged, project.files["release"].digest);
