version: 1
id: c-block-comments
summary: Write comments in C with /* */, not with //.
why: C89 has no // comments.
advice: Use /* */.
severity: note
paths: ['**/*.{%c%}']
rule:
  each: line
  when: line.comment != "" && not (file.content contains "\nnamespace " || file.content contains "\nclass ")
  forbid: trim(line.text[len(substitute(line.code, `\s+$`, "")):]) startsWith "//"
examples:
  - bad: int size; // In bytes.
    path: store.c
    good: int size; /* In bytes. */
  - good: '/* See https://example.com. */'
    path: store.c
