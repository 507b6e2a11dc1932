#!/usr/bin/env python3
"""Times lore on generated changes of one size and of ten times that size.

Usage: scripts/scale.py LORE [HISTORY.jsonl.gz]

Prints the figures of "Growth" in docs/measurements.md. Each run is capped at 4 GiB of address space and 20 CPU seconds.
"""

import gzip
import os
import pathlib
import subprocess
import sys
import tempfile

CHECK = ["check", "--base", "HEAD"]
RULES = {
    "pattern": "{pattern: panic($_)}",
    "analyzer": '{analyzer: forbiddencall, options: {calls: ["fmt.Print*"]}}',
    "line": "{each: line, forbid: 'line.text contains \"XXX\"'}",
    "commit": "{each: commit, forbid: 'commit.body matches `(?m)^.{200}`'}",
}


class Repo:
    def __init__(self, root):
        self.root = pathlib.Path(root)
        self.git("init", "--quiet", "--initial-branch=main")
        self.conventions(RULES)

    def git(self, *args, text=""):
        identity = ["-c", "user.name=author-1", "-c", "user.email=author-1@example.com"]
        subprocess.run(["git", "-C", self.root, *identity, *args], input=text, text=True, check=True)

    def commit(self, message="Change"):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--file=-", text=message)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(("package p\n\n" if name.endswith(".go") else "") + text)

    def conventions(self, rules):
        for name, rule in rules.items():
            self.write(f".lore/conventions/{name}.yaml", f"id: {name}\nsummary: Do not.\nrule: {rule}\n")
        self.commit()


def function(name, lines, callee="f"):
    return f"func {name}() {{\n" + "".join(f"\t{callee}({i})\n" for i in range(lines)) + "}\n"


def conventions(repo, n):
    repo.conventions({f"c{i}": RULES["line" if i % 2 else "pattern"].replace("XXX", f"X{i}").replace("panic", f"h{i}") for i in range(n)})
    repo.write("a.go", function("g", 1000))


def files(repo, n):
    for i in range(n):
        repo.write(f"d{i // 20}/f{i}.go", function(f"g{i}", 50) + function(f"h{i}", 1, "panic"))


def lines(repo, n):
    repo.write("a.go", "".join(function(f"g{i}", 18) for i in range(n // 20)))


def findings_in_one_function(repo, n):
    repo.write("a.go", function("g", n, "panic"))


def local_names_in_one_function(repo, n):
    repo.write("a.go", 'import "fmt"\n\nfunc g() {\n' + "\t{\n\t\tfmt := h()\n\t\tfmt.Println()\n\t}\n" * n + "}\n")


def findings_on_one_line(repo, n):
    repo.write("a.go", "func g() {" + "panic(1);" * n + "}\n")


def findings_moved_to_another_file(repo, n):
    kept, moved = ("".join(function(f"{callee}{i}", size, callee) for i in range(n)) for callee, size in (("f", 9), ("panic", 1)))
    repo.write("a.go", kept + moved)
    repo.commit()
    repo.write("a.go", kept)
    repo.write("b.go", moved)


def lines_of_a_commit_message(repo, n):
    repo.commit("Change\n\n" + ("word " * 14 + "\n") * n)
    return ["check", "--base", "HEAD^"]


def changes_in_a_history(repo, n):
    with gzip.open(sys.argv[2], "rt") as history:
        repo.write("history.jsonl", "".join(history.readlines()[-n:]))
    return ["discover", "--history", "history.jsonl"]


def measure(grow, n):
    with tempfile.TemporaryDirectory() as root:
        command = grow(Repo(root), n) or CHECK
        capped = ["sh", "-c", 'ulimit -v 4194304; ulimit -t 20; exec "$@"', "sh", sys.argv[1], "-C", root, *command]
        process = subprocess.Popen(capped, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env={"PATH": os.environ["PATH"], "HOME": root})
        _, status, usage = os.wait4(process.pid, 0)
    if (code := os.waitstatus_to_exitcode(status)) not in (0, 1):
        return f"{n:,}: exit {code}"
    return f"{n:,}: {usage.ru_utime + usage.ru_stime:.2f} s, {usage.ru_maxrss // 1024} MiB"


cases = {conventions: 200, files: 100, lines: 10_000, findings_in_one_function: 2000, local_names_in_one_function: 2000,
         findings_on_one_line: 500, findings_moved_to_another_file: 500, lines_of_a_commit_message: 2000}
if len(sys.argv) > 2:
    cases[changes_in_a_history] = 200
for grow, n in cases.items():
    print(f"| {grow.__name__.replace('_', ' ').capitalize()} | {measure(grow, n)} | {measure(grow, 10 * n)} |", flush=True)
