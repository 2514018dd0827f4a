seed = 53


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


BUILDS = 4500


class Source:
    __slots__ = ("name", "digest", "changed")

    def __init__(self, name):
        self.name, self.digest, self.changed = name, random(1000003), 0

    def edit(self, now):
        self.digest, self.changed = random(1000003), now

    def update(self, project):
        return self.changed


class Target:
    __slots__ = ("name", "needs", "recipe", "digest", "changed", "checked")

    def __init__(self, name, needs, recipe):
        self.name, self.needs, self.recipe = name, needs, recipe
        self.digest, self.changed, self.checked = 0, -1, -1

    def update(self, project):
        """Gives the time at which the target's contents last changed."""
        if self.checked == project.now:
            return self.changed
        stale = False
        for name in self.needs:
            if project.files[name].update(project) > self.checked:
                stale = True
        if stale:
            digest = self.recipe(self.name, [project.files[name] for name in self.needs])
            if digest != self.digest:
                self.digest, self.changed = digest, project.now
        self.checked = project.now
        return self.changed


class Project:
    __slots__ = ("files", "now", "runs", "logged")

    def __init__(self):
        self.files, self.now, self.runs, self.logged = {}, 0, {}, 0

    def add(self, file):
        self.files[file.name] = file
        return file.name

    def tool(self, program, salt):
        self.runs[program] = 0

        def run(output, inputs):
            command, digest = f"{program} -o {output}", salt
            for file in inputs:
                command += " " + file.name
                digest = (digest * 31 + file.digest) % 1000003
            self.runs[program] += 1
            self.logged += len(command)
            return digest

        return run

    def build(self, name):
        self.files[name].update(self)
        self.now += 1


def pick(items):
    return items[random(len(items))]


def main():
    project = Project()
    compile_unit, archive, link = project.tool("cc", 1), project.tool("ar", 2), project.tool("ld", 3)
    headers = [project.add(Source(f"include/api{i}.h")) for i in range(60)]
    sources = [project.add(Source(f"src/unit{i}.c")) for i in range(300)]
    objects = []
    for i, source in enumerate(sources):
        needs = [pick(headers) for _ in range(2 + random(4))] + [source]
        objects.append(project.add(Target(f"out/unit{i}.o", needs, compile_unit)))
    libraries = [project.add(Target(f"out/lib{i}.a", objects[10 * i : 10 * i + 10], archive)) for i in range(30)]
    programs = [project.add(Target(f"bin/tool{i}", [pick(libraries) for _ in range(6)], link)) for i in range(12)]
    project.add(Target("release", programs, archive))
    while project.now < BUILDS:
        for _ in range(1 + random(3)):
            project.files[pick(headers if random(5) == 0 else sources)].edit(project.now)
        project.build(pick(programs) if random(3) == 0 else "release")
    runs = project.runs
    print(runs["cc"], runs["ar"], runs["ld"], project.logged, project.files["release"].digest, sep="\n")


main()
