version: 1
id: python-tempfile
summary: Make a temporary file with tempfile, not at a fixed path in /tmp.
why: Two runs at once overwrite each other, and another user can get there first.
advice: Call tempfile.mkstemp or tempfile.TemporaryDirectory.
severity: warning
exclude: [%tests%]
rule:
  language: python
  pattern: ['$_ = $path', 'open($path, $*_)']
  where: path.kind == "string" && path.text matches `^.?["']/tmp/`
examples:
  - {bad: 'path = "/tmp/store.json"', good: 'fd, path = tempfile.mkstemp()', path: store.py}
