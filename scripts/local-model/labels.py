"""Write the truth files of "A model as judge" in docs/measurements.md: labels.py DATA OUT.

DATA holds commit-messages.jsonl.gz and review histories. Samples are drawn by
hash, so they are the same everywhere and a smaller one is part of a larger one.
"""

import gzip
import hashlib
import json
import pathlib
import sys

data, out = map(pathlib.Path, sys.argv[1:])


def read(path):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


def shuffled(labels):
    return sorted(labels, key=lambda label: hashlib.sha256(json.dumps(label["change"]).encode()).digest())


def write(name, labels):
    (out / name).write_text("".join(json.dumps(label) + "\n" for label in labels), encoding="utf-8")


def title(text, rewritten):
    return {"change": {"title": text}, "violates": {"changelog-title": rewritten}}


# Git words reverts, so lore does not judge them.
messages = shuffled(
    {"change": {"commits": [m["message"]]}, "violates": {"message-says-why": m["label"] in ("no_why", "neither")}}
    for m in read(data / "commit-messages.jsonl.gz")
    if not m["message"].startswith("Revert ")
)
write("messages.jsonl", messages[:100])

titles = []
for name in ("cue-lang__cue", "opencord__voltha-go", "bitcoin-core__secp256k1"):
    merged = [c for c in read(data / f"{name}.jsonl.gz") if c.get("state") == "merged"]
    first = [(c["title_edits"][0]["from"] if c.get("title_edits") else None, c["title"]) for c in merged]
    titles += shuffled(title(old, True) for old, new in first if old and old != new)[:5]
    titles += shuffled(title(new, False) for old, new in first if not old)[:5]
write("titles.jsonl", titles)
