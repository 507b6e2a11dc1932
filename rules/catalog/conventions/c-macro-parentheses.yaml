version: 1
id: c-macro-parentheses
summary: Put parentheses around a macro whose value is an expression.
why: Otherwise the operators around its use bind to a part of it.
advice: Wrap the value, and each parameter in it, in parentheses.
severity: warning
paths: ['**/*.{c,%cpp%}']
rule:
  each: line
  when: line.text contains "define"
  forbid: line.code matches `^\s*#\s*define \w+(\([\w, ]*\))? +\w+ *(\+|-|/|<<|>>|\|| \* ) *\w[\w +*/<>|-]*$`
examples:
  - bad: '#define TOTAL HEAD + BODY'
    path: store.c
    good: '#define TOTAL (HEAD + BODY)'
  - good: '#define TEXT char *'
    path: store.c
