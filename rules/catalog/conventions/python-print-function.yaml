version: 1
id: python-print-function
summary: Call the print() function of Python 3, not the print statement.
why: The statement is a syntax error in Python 3.
advice: Put parentheses around the arguments.
severity: warning
paths: ['**/*.{%python%}']
rule:
  each: line
  forbid: line.code matches `^\s*print +[\w"'>]`
examples:
  - {bad: print size, good: print(size), path: store.py}
