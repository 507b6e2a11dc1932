version: 1
id: no-magic-numbers
summary: Use a named constant, not a magic number.
why: A reader cannot tell what the number stands for, or which other places must change with it.
advice: Declare a constant, or use the one that exists.
severity: note
paths: ['**/*.{%code%}']
exclude: [%tests%]
rule:
  each: line
  when: line.code matches `\b(0x|[3-9]|[1-9]\d)`
  forbid: >-
    line.code matches options.after + `(0x[\dA-Fa-f]{2,}|[3-9]|[1-9]\d+)\b($|[^.])`
    && not (line.code matches `\b(const|final|constexpr|enum)\b|^\s*(#|@|[A-Z][A-Z\d_]* *[=(])`)
  options: {after: '[\w)\]] (==|!=|<|>|<=|>=|===|!==) '}
examples:
  - {bad: 'if (status == 204) {', good: 'if (status == NO_CONTENT) {', path: store.c}
  - {good: 'if (size > 1) {', path: store.c}
