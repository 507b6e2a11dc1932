version: 1
id: python-open-encoding
summary: Pass an encoding to open() for a text file.
why: The default differs between machines.
advice: Add encoding="utf-8".
severity: note
rule:
  language: python
  pattern: open($*args)
  lacks: encoding=$_
  # The fourth argument is the encoding, and a spread may hold one.
  where: >-
    not (args.text matches `["'][rwax+]*b[rwax+]*["']|\*\*|(, *|mode=)[a-z_][\w.]*\s*(,|$)`)
    && not (substitute(args.text, `"[^"]*"|'[^']*'|\(([^()]|\([^()]*\))*\)|\[[^\]]*\]`, "_") matches `^([^,=]+,){3}\s*[^,=\s][^,=]*(,|$)|(^|,)\s*\*`)
examples:
  - {bad: f = open(path), good: 'f = open(path, encoding="utf-8")', path: store.py}
  - {good: 'f = open(path, "rb")', path: store.py}
  - {good: 'f = open(path, mode)', path: store.py}
  - good: 'f = open(p, "r", -1, "utf-8")'
    path: store.py
  - good: 'f = open(*args)'
    path: store.py
  - bad: 'f = open(join("srv", "app", "etc", "name"), "r")'
    path: store.py
