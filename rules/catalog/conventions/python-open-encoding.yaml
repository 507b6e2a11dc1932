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
  where: not (args.text matches `["'][rwax+]*b[rwax+]*["']|\*\*|(, *|mode=)[a-z_][\w.]*\s*(,|$)`)
examples:
  - {bad: f = open(path), good: 'f = open(path, encoding="utf-8")', path: store.py}
  - {good: 'f = open(path, "rb")', path: store.py}
  - {good: 'f = open(path, mode)', path: store.py}
