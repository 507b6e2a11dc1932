version: 1
id: python-truthiness
summary: Test truth directly instead of comparing len() with 0 or a value with True.
why: An empty container is false already.
advice: Write "if items:" or "if not items:".
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  forbid: line.code matches `\b(if|elif|while|and|or) (not )?(len\([\w.]+\)( *(==|!=|>) *0)?|[\w.()]+ *[=!]= *(True|False)) *(:|and\b|or\b)`
examples:
  - bad: 'if len(items) == 0:'
    path: store.py
    good: 'if not items:'
  - bad: 'if ready == True:'
    path: store.py
  - good: 'if len(items) > 1:'
    path: store.py
