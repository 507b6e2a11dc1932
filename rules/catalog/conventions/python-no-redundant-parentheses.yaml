version: 1
id: python-no-redundant-parentheses
summary: Drop the parentheses around a whole condition or return value.
why: Python needs none there.
advice: Remove them.
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  forbid: line.code matches `^\s*((if|elif|while) ?\(([^():]|\([^()]*\))+\) *:|return ?\([\w.]+\)) *$`
examples:
  - bad: 'if (size > 0):'
    path: store.py
    good: 'if size > 0:'
  - good: 'if (a or b) and (c or d):'
    path: store.py
