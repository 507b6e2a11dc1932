version: 1
id: python-truthiness
summary: Test truth directly instead of comparing len() with 0 or a value with True.
why: An empty container is false already.
advice: Write "if items:" or "if not items:".
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  when: line.code matches `\b(if|elif|while) `
  forbid: >-
    line.code matches `\b(if|elif|while|and|or) (not )?((len|bool)\(([^()]|\([^()]*\))+\)( *(==|!=|>) *0| *>= *1)?|[\w.()\[\]"' ]+([=!]=| is) *(True|False)) *(:|and\b|or\b)`
    || options.none && line.code matches `\b(if|elif) [\w.]+ (is not|!=) None *:`
  options: {none: false}
examples:
  - bad: 'if len(items) == 0:'
    path: store.py
    good: 'if not items:'
  - bad: 'if ready == True:'
    path: store.py
  - good: 'if len(items) > 1:'
    path: store.py
  - bad: 'if bool(options.get("retry")):'
    path: store.py
  - good: 'if size is not None:'
    path: store.py
