version: 1
id: no-magic-numbers
summary: Compare with a named constant, not with a magic number.
why: A reader cannot tell what the number stands for, or which other places must change with it.
advice: Declare a constant, or use the one that exists.
severity: note
paths: ['**/*.{%code%}']
exclude: [%tests%]
rule:
  each: line
  forbid: line.code matches `[\w)\]] (==|!=|<|>|<=|>=|===|!==) (0x[\dA-Fa-f]{2,}|[3-9]|[1-9]\d+)\b($|[^.])`
examples:
  - {bad: 'if (status == 204) {', good: 'if (status == NO_CONTENT) {', path: store.c}
  - {good: 'if (size > 1) {', path: store.c}
