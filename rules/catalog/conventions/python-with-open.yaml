version: 1
id: python-with-open
summary: Open a file in a with block, so that it is closed.
why: Otherwise it stays open after an exception, or until it is collected.
advice: Write "with open(path) as file:".
severity: warning
rule:
  language: python
  # Only uses that end with the statement or the block. Another callee may keep the file, and close it later.
  pattern:
    - open($*_).read($*_)
    - open($*_).readline()
    - open($*_).readlines()
    - open($*_).write($_)
    - open($*_).writelines($_)
    - $_.load(open($*_), $*_)
    - $_.safe_load(open($*_))
    - $_.dump($_, open($*_), $*_)
    - stdin=open($*_)
    - 'for $_ in open($*_): $*_'
    - '[$_ for $_ in open($*_)]'
    - "$f = open($*_)\n$*_\n$f.close()"
    - "$f = open($*_)\ntry:\n    $*_\nfinally:\n    $f.close()"
examples:
  - bad: text = open(path).read()
    path: store.py
    good: |
      with open(path) as file:
          text = file.read()
  - {bad: "for line in open(path):\n    count(line)\n", path: store.py}
  - {bad: 'lines = [line.strip() for line in open(path)]', path: store.py}
  - {bad: 'config = yaml.safe_load(open(path))', good: 'file = stack.enter_context(open(path))', path: store.py}
  - {bad: 'json.dump(index, open(path, "w"), indent=2)', good: 'self.log = open(path, "w")', path: store.py}
  - {bad: 'subprocess.run(command, stdin=open(path))', path: store.py}
  - {bad: "file = open(path)\ntry:\n    load(file)\nfinally:\n    file.close()\n", path: store.py}
