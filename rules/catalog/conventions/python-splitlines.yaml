version: 1
id: python-splitlines
summary: Split text into lines with splitlines() instead of split("\n").
why: It knows every line ending, and leaves no empty last item.
advice: Call splitlines().
severity: note
rule:
  language: python
  pattern: ['$_.split("\n")', '$_.split("\r\n")', $_.split(os.linesep)]
examples:
  - {bad: 'rows = text.split("\n")', good: rows = text.splitlines(), path: store.py}
