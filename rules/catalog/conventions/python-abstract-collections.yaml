version: 1
id: python-abstract-collections
summary: Test for a collection with isinstance() and an abstract class such as Mapping, not with a concrete dict or list.
why: Other mappings and sequences then work too.
advice: Use a class of collections.abc.
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  forbid: line.code matches `\bisinstance\(.*, *(dict|list)\)|\btype\([^()]+\) *(==|!=|is|is not) +(dict|list)\b`
examples:
  - {bad: 'ok = isinstance(options, dict)', good: 'ok = isinstance(options, Mapping)', path: store.py}
