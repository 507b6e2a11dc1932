version: 1
id: python-errors-to-stderr
summary: Print errors and warnings to stderr, with file=sys.stderr, not to stdout.
why: On stdout they are mixed into the output, and lost when it is redirected.
advice: Add file=sys.stderr.
severity: note
exclude: [%tests%]
rule:
  language: python
  pattern: print($message, $*rest)
  lacks: file=$_
  where: >-
    message.text matches `(?i)^f?["'](error|warning|fatal):` && not (rest.text contains "**")
examples:
  - {bad: 'print("error: no such key")', good: 'print("error: no such key", file=sys.stderr)', path: store.py}
  - {good: 'print("errors found:", count)', path: store.py}
