version: 1
id: c-block-comments
summary: Write comments in C with /* */, not with //.
why: C89 has no // comments.
advice: Use /* */.
severity: note
paths: ['**/*.{%c%}']
rule:
  each: line
  when: line.comment != ""
  forbid: hasPrefix(line.text[len(trimSuffix(substitute(line.code, `\s+$`, ""), "")):] | trim(), "//")
examples:
  - bad: int size; // In bytes.
    path: store.c
    good: int size; /* In bytes. */
  - good: '/* See https://example.com. */'
    path: store.c
