#!/usr/bin/env python3
"""Turn the reviews in a clone of a Gerrit project into a review history, such as scripts/fit reads.

Gerrit keeps a change's review under refs/changes/*/meta (NoteDb): a commit for
each event, and the inline comments as JSON in the tree. Open changes are left
out. People are named by account number, and links are placeholders.
"""
import argparse
import collections
import datetime
import difflib
import functools
import gzip
import json
import pathlib
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple, TypedDict

COMMIT_MESSAGE, WHOLE_CHANGE = "/COMMIT_MSG", "/PATCHSET_LEVEL"
MAX_LINES, CONTEXT_LINES, MAX_FILES = 40, 4, 300
STATES = {"merged": "merged", "abandoned": "closed"}
TIME = "%Y-%m-%dT%H:%M:%SZ"
AUTOMATIC = re.compile(r"Build (Started|Success|Fail)|Verified[+-]1|User approved")
REMARK = re.compile(r"(?s)Update patch set \d+\n\nPatch Set \d+:[^\n]*\n\n(?:\(\d+ (?:inline )?comments?\)\s*)?(.*)")

Fields = dict[str, object]  # of an object in the history
Opcode = tuple[str, int, int, int, int]  # as in difflib: a tag, the old lines and the new lines
Row = NamedTuple("Row", [("sign", str), ("text", str), ("old_line", int), ("new_line", int)])  # of a diff

# An inline comment, as Gerrit stores it.
Key = TypedDict("Key", {"uuid": str, "filename": str})
Range = TypedDict("Range", {"startLine": int, "endLine": int, "endChar": int})
Note = TypedDict("Note", {"key": Key, "author": dict[str, int], "writtenOn": str, "message": str, "revId": str,
                          "parentUuid": str, "side": int, "lineNbr": int, "range": Range}, total=False)


class Failed(Exception):
    """No history can be made."""


class Commit(NamedTuple):
    sha: str
    parents: list[str]
    author: str  # in NoteDb, an address starts with the account number
    time: str
    message: str
    body: str  # the message without its last paragraph
    footer: str  # that paragraph
    footers: dict[str, str]  # the last value of each key in it


class Clone:
    def __init__(self, path: pathlib.Path) -> None:
        self.git = ["git", "-C", str(path)]
        try:
            self.run("rev-parse", "--git-dir")
        except Failed as error:
            raise Failed(f"cannot read {path} as a git repository; CLONE is a clone of a Gerrit project\n{error}") from error
        self.batch = subprocess.Popen([*self.git, "cat-file", "--batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def run(self, *args: str) -> list[str]:
        done = subprocess.run([*self.git, *args], capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode != 0:
            raise Failed(f"git {args[0]}: {done.stderr.strip()}")
        return done.stdout.splitlines()

    def read(self, name: str) -> bytes | None:
        """Return an object, or None if the clone lacks it."""
        assert self.batch.stdin and self.batch.stdout
        if "\n" in name:  # git would take it for two names
            return None
        self.batch.stdin.write(name.encode() + b"\n")
        self.batch.stdin.flush()
        header = self.batch.stdout.readline().split()
        if not header:
            raise Failed(f"git cat-file stopped at {name}")
        return self.batch.stdout.read(int(header[-1]) + 1)[:-1] if header[-1].isdigit() else None

    def commit(self, name: str) -> Commit | None:
        header, _, message = (self.read(name) or b"").decode(errors="replace").partition("\n\n")
        author = re.search(r"(?m)^author .*<(\d*)[^>]*> (\d+)", header)
        if not author:
            return None
        time = datetime.datetime.fromtimestamp(int(author[2]), datetime.timezone.utc).strftime(TIME)
        body, _, footer = message.rstrip().rpartition("\n\n")
        footers = dict(re.findall(r"(?m)^([\w-]+): (.*)$", footer))
        return Commit(name, re.findall(r"(?m)^parent (\w+)", header), f"user-{author[1]}", time, message, body, footer, footers)

    def log(self, sha: str) -> list[Commit]:
        """Return a commit and its first parents, oldest first."""
        commits, commit = [], self.commit(sha)
        while commit:
            commits.append(commit)
            commit = self.commit(commit.parents[0]) if commit.parents else None
        return commits[::-1]

    def notes(self, sha: str) -> Iterator[Note]:
        for blob in (entry.split()[2] for entry in self.run("ls-tree", "-r", "--full-tree", sha)):
            try:
                yield from json.loads(self.read(blob) or b"")["comments"]
            except (ValueError, KeyError):
                print(f"left out the comments in {blob}: they are missing or not in JSON", file=sys.stderr)

    @functools.lru_cache(300)
    def lines(self, revision: str, path: str) -> list[str]:
        if path == COMMIT_MESSAGE:
            commit = self.commit(revision)
            # Gerrit numbers a message's lines after a header of its own: five lines, and one for each parent.
            return [""] * (5 + len(commit.parents)) + commit.message.split("\n") if commit else []
        content = self.read(f"{revision}:{path}")
        return [] if content is None else content.decode(errors="replace").split("\n")

    @functools.lru_cache(100)
    def diff(self, before: str, after: str, path: str) -> list[Opcode]:
        old, new = self.lines(before, path), self.lines(after, path)
        # difflib is quadratic, so it sees only what lies between the common start and the common end.
        start, old_end, new_end = 0, len(old), len(new)
        while start < min(old_end, new_end) and old[start] == new[start]:
            start += 1
        while start < min(old_end, new_end) and old[old_end - 1] == new[new_end - 1]:
            old_end, new_end = old_end - 1, new_end - 1
        matcher = difflib.SequenceMatcher(None, old[start:old_end], new[start:new_end], autojunk=len(old) > 1500)
        middle = [(tag, start + i, start + j, start + k, start + m) for tag, i, j, k, m in matcher.get_opcodes()]
        return [("equal", 0, start, 0, start), *middle, ("equal", old_end, len(old), new_end, len(new))]


def guess_roles(events: list[Commit]) -> dict[str, str]:
    """NoteDb has no roles. A bot mostly reports builds, and a maintainer has approved several times."""
    said = collections.Counter(e.author for e in events)
    automatic = collections.Counter(e.author for e in events if AUTOMATIC.search(e.message))
    approvals = collections.Counter(e.author for e in events if "Code-Review=+2" in e.footer)
    maintainers = {author: "maintainer" for author, count in approvals.items() if count > 2}
    return maintainers | {author: "bot" for author, count in said.items() if count > 30 and automatic[author] > 0.4 * count}


class Review(NamedTuple):
    clone: Clone
    number: int
    events: list[Commit]
    roles: dict[str, str]

    def change(self, repo: str) -> Fields | None:
        """Return the change, or None if it is open, is a root commit, or the clone lacks its last revision."""
        latest = {key: value for event in self.events for key, value in event.footers.items()}
        state = STATES.get(latest.get("Status", ""))
        head = self.clone.commit(latest["Commit"]) if state and "Commit" in latest else None
        if not head or not head.parents:
            return None
        try:
            notes = sorted(self.clone.notes(self.events[-1].sha), key=written_on)
        except (ValueError, KeyError) as error:
            print(f"left out change {self.number}: a comment's date cannot be read: {error}", file=sys.stderr)
            return None
        title, _, description = head.message.partition("\n")
        change: Fields = {
            "forge": "gerrit", "repo": repo, "number": self.number, "url": f"https://example.com/{self.number}",
            "title": title, "description": description.strip(), "author": self.events[0].author, "labels": [],
            "state": state, "created_at": self.events[0].time, "base_sha": head.parents[0], "head_sha": head.sha,
            "files": self.clone.run("diff-tree", "-r", "--name-only", "--no-renames", "--no-commit-id", head.sha)[:MAX_FILES],
            "title_edits": list(self.title_edits()),
            "threads": [*self.remarks(), *self.inline_threads(notes, head.sha if state == "merged" else None)]}
        if merges := [e for e in self.events if e.footers.get("Status") == "merged"]:
            change["merged_at"] = merges[-1].time
        return change

    def title_edits(self) -> Iterator[Fields]:
        titles = [(e, e.footers["Subject"]) for e in self.events if "Subject" in e.footers]
        for (_, old), (event, new) in zip(titles, titles[1:]):
            if old and old != new:
                yield {"at": event.time, "by": event.author, "from": old, "to": new}

    def remarks(self) -> Iterator[Fields]:
        """Yield a thread for each message that a person wrote on the change as a whole."""
        revision = None
        for event in self.events:
            revision = event.footers.get("Commit", revision)
            remark = REMARK.match(event.body)
            if not remark or not remark[1].strip() or "Commit" in event.footers:
                continue
            if "autogenerated" not in event.footers.get("Tag", "") and not re.search(r"Build |jenkins", remark[1]):
                comment = self.comment(event.sha[:8], event.author, event.time, remark[1].strip())
                yield {"id": f"{self.number}-m{event.sha[:8]}", "commit": revision, "comments": [comment]}

    def inline_threads(self, notes: list[Note], merged: str | None) -> list[Fields]:
        threads: list[Fields] = []
        conversations: dict[str, list[Fields]] = {}  # by the id of each comment in them
        for note in notes:
            uuid = note["key"]["uuid"]
            comments = conversations.get(note.get("parentUuid", ""), [])
            if not comments:
                threads.append({"id": f"{self.number}-{uuid}", "commit": note["revId"], "comments": comments, **place(self.clone, note, merged)})
            comments.append(self.comment(uuid, f"user-{note['author']['id']}", written_on(note), note["message"]))
            conversations[uuid] = comments
        return threads

    def comment(self, name: str, author: str, time: str, body: str) -> Fields:
        return {"id": name, "author": author, "role": self.roles.get(author, "contributor"), "created_at": time,
                "body": body, "url": f"https://example.com/{self.number}/{name}"}


def written_on(note: Note) -> str:
    written = note["writtenOn"].replace("\u202f", " ")  # newer Java puts a narrow space before AM and PM
    return written if written[:1].isdigit() else datetime.datetime.strptime(written, "%b %d, %Y %I:%M:%S %p").strftime(TIME)


def place(clone: Clone, note: Note, merged: str | None) -> Fields:
    """Return where a comment is, the lines that it is on, and what became of them in the merged revision."""
    path, revision, on_new = note["key"]["filename"], note["revId"], note.get("side", 1) == 1
    if path == WHOLE_CHANGE:
        return {}
    fields: Fields = {"path": path, "side": "new" if on_new else "old"}
    first = last = note.get("lineNbr", 0)
    if selected := note.get("range"):
        first, last = selected["startLine"], selected["endLine"]
        if selected["endChar"] == 0 and last > first:  # the selection holds nothing of its last line
            last -= 1
    lines = clone.lines(revision if on_new else revision + "^", path)
    if not 1 <= first <= last <= len(lines):
        return fields
    fields["commented"] = "\n".join(lines[first - 1:last][:MAX_LINES])
    if path != COMMIT_MESSAGE:
        fields.update(start_line=first, line=last)
        if on_new:
            fields["diff_hunk"] = hunk(clone, revision, path, first, last)
    if on_new and merged:
        fields.update(edit(clone, revision, merged, path, first, last))
    return fields


def hunk(clone: Clone, revision: str, path: str, first: int, last: int) -> str:
    """Return the part of a revision's diff that ends at the last commented line."""
    old, new = clone.lines(revision + "^", path), clone.lines(revision, path)
    rows: list[Row] = []
    for tag, old_start, old_end, new_start, new_end in clone.diff(revision + "^", revision, path):
        if tag == "equal":
            rows += [Row(" ", new[i], old_start + i - new_start + 1, i + 1) for i in range(new_start, new_end)]
        else:
            rows += [Row("-", old[i], i + 1, new_start + 1) for i in range(old_start, old_end)]
            rows += [Row("+", new[i], old_end + 1, i + 1) for i in range(new_start, new_end)]
    row_of = {row.new_line: i for i, row in enumerate(rows) if row.sign != "-"}
    shown = rows[max(0, row_of[first] - CONTEXT_LINES, row_of[last] - MAX_LINES):row_of[last] + 1]
    old_count, new_count = sum(row.sign != "+" for row in shown), sum(row.sign != "-" for row in shown)
    header = f"@@ -{shown[0].old_line if old else 0},{old_count} +{shown[0].new_line},{new_count} @@"
    return "\n".join([header, *(row.sign + row.text for row in shown)])


def edit(clone: Clone, revision: str, merged: str, path: str, first: int, last: int) -> Fields:
    def touches(start: int, end: int) -> bool:
        inserts_beside = start == end and first - 1 <= start <= last
        return inserts_beside or (start < last and end >= first)

    edits = [op for op in clone.diff(revision, merged, path) if op[0] != "equal" and touches(op[1], op[2])]
    if not edits:
        return {"changed": False}
    (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = edits[0], edits[-1]
    before, after = clone.lines(revision, path)[old_start:old_end], clone.lines(merged, path)[new_start:new_end]
    if max(len(before), len(after)) > MAX_LINES:
        return {"changed": True}
    return {"changed": True, "before": "\n".join(before), "after": "\n".join(after)}


def convert(path: pathlib.Path, repo: str, newest: int) -> list[Fields]:
    clone = Clone(path)
    refs = clone.run("for-each-ref", "--format=%(refname) %(objectname)", "refs/changes/*/*/meta")
    if not refs:
        raise Failed(f"{path} has no refs/changes/*/meta; fetch them from Gerrit or a mirror of it:\n"
                     f"  git -C {path} fetch origin '+refs/changes/*:refs/changes/*'")
    tips = sorted((int(ref.split("/")[3]), ref.split()[1]) for ref in refs)[-newest:]
    logs = {number: clone.log(sha) for number, sha in tips}
    roles = guess_roles([event for events in logs.values() for event in events])
    return [change for number, events in logs.items() if (change := Review(clone, number, events, roles).change(repo))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clone", metavar="CLONE", type=pathlib.Path, help="a clone that has refs/changes/*")
    parser.add_argument("repo", metavar="OWNER/NAME", help="the project's name in the history")
    parser.add_argument("out", metavar="OUT.jsonl.gz", type=pathlib.Path)
    parser.add_argument("--changes", metavar="N", type=int, default=4000, help="read the newest N changes (default: %(default)s)")
    args = parser.parse_args()
    if args.changes < 1:
        parser.error(f"--changes is {args.changes}; want 1 or more")
    try:
        changes = convert(args.clone, args.repo, args.changes)
        args.out.write_bytes(gzip.compress("".join(json.dumps(change) + "\n" for change in changes).encode(), mtime=0))
    except (Failed, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    print(f"closed changes written to {args.out}: {len(changes)}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
