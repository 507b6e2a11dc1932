version: 1
id: python-f-strings
summary: Format a string with an f-string instead of % or format().
why: The values stand where they appear.
advice: Write an f-string.
severity: note
rule:
  language: python
  pattern: ['"$_" % $_', '"$_".format($_, $*_)']
  not_inside: [$_.debug($*_), $_.info($*_), $_.warning($*_), $_.error($*_), $_.exception($*_)]
examples:
  - {bad: 'name = "item-%d" % index', good: 'name = f"item-{index}"', path: store.py}
