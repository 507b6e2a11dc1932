version: 1
id: python-with-open
summary: Open a file in a with block, so that it is closed.
why: Otherwise it stays open after an exception, or until it is collected.
advice: Write "with open(path) as file:".
severity: warning
rule:
  language: python
  pattern:
    - open($*_).read()
    - open($*_).readlines()
    - open($*_).write($_)
    - json.load(open($*_))
    - "$f = open($*_)\n$*_\n$f.close()"
examples:
  - bad: text = open(path).read()
    path: store.py
    good: |
      with open(path) as file:
          text = file.read()
