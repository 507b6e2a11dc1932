version: 1
id: python-no-star-import
summary: Import names explicitly, not with a wildcard *.
why: Neither a reader nor a linter can tell where a name comes from.
advice: List the names, or import the module.
severity: warning
paths: ['**/*.{%python%}']
exclude: ['**/__init__.py']
rule:
  each: line
  when: line.text startsWith "from "
  forbid: line.code matches ` import \*`
examples:
  - bad: from os.path import *
    path: store.py
    good: from os.path import join
