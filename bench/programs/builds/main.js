let seed = 53;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const BUILDS = 4500;

class Source {
  constructor(name) { this.name = name; this.digest = random(1000003); this.changed = 0; }
  edit(now) { this.digest = random(1000003); this.changed = now; }
  update() { return this.changed; }
}
class Target {
  constructor(name, needs, recipe) {
    this.name = name; this.needs = needs; this.recipe = recipe;
    this.digest = 0; this.changed = -1; this.checked = -1;
  }
  // Gives the time at which the target's contents last changed.
  update(project) {
    if (this.checked === project.now) return this.changed;
    let stale = false;
    for (let i = 0; i < this.needs.length; i++) {
      if (project.files.get(this.needs[i]).update(project) > this.checked) stale = true;
    }
    if (stale) {
      const digest = this.recipe(this.name, this.needs.map((name) => project.files.get(name)));
      if (digest !== this.digest) { this.digest = digest; this.changed = project.now; }
    }
    this.checked = project.now;
    return this.changed;
  }
}
class Project {
  constructor() { this.files = new Map(); this.now = 0; this.runs = {}; this.logged = 0; }
  add(file) { this.files.set(file.name, file); return file.name; }
  tool(program, salt) {
    this.runs[program] = 0;
    return (output, inputs) => {
      let command = program + " -o " + output, digest = salt;
      for (let i = 0; i < inputs.length; i++) {
        command += " " + inputs[i].name;
        digest = (digest * 31 + inputs[i].digest) % 1000003;
      }
      this.runs[program]++;
      this.logged += command.length;
      return digest;
    };
  }
  build(name) { this.files.get(name).update(this); this.now++; }
}
const generate = (length, make) => Array.from({ length }, (_, i) => make(i));
const pick = (items) => items[random(items.length)];
const project = new Project();
const compile = project.tool("cc", 1), archive = project.tool("ar", 2), link = project.tool("ld", 3);
const headers = generate(60, (i) => project.add(new Source(`include/api${i}.h`)));
const sources = generate(300, (i) => project.add(new Source(`src/unit${i}.c`)));
const objects = generate(300, (i) => {
  const needs = [...generate(2 + random(4), () => pick(headers)), sources[i]];
  return project.add(new Target(`out/unit${i}.o`, needs, compile));
});
const libraries = generate(30, (i) => project.add(new Target(`out/lib${i}.a`, objects.slice(10 * i, 10 * i + 10), archive)));
const programs = generate(12, (i) => project.add(new Target(`bin/tool${i}`, generate(6, () => pick(libraries)), link)));
project.add(new Target("release", programs, archive));
while (project.now < BUILDS) {
  for (let edits = 1 + random(3); edits > 0; edits--) {
    project.files.get(pick(random(5) === 0 ? headers : sources)).edit(project.now);
  }
  project.build(random(3) === 0 ? pick(programs) : "release");
}
console.log([project.runs.cc, project.runs.ar, project.runs.ld, project.logged, project.files.get("release").digest].join("\n"));
