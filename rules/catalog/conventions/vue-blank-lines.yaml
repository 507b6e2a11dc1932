version: 1
id: vue-blank-lines
summary: 'Remove extra blank lines from a template and its styles: two in a row, or an empty line before a closing tag or brace.'
why: Blank lines mark paragraphs only while they are used sparingly.
advice: Delete the empty line.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  when: line.number > 1 && trim(line.text) == ""
  forbid: >-
    let lines = split(file.content, "\n");
    (trim(lines[line.number - 2]) == "" || any(lines[line.number:line.number + 1], # matches `^\s*(\}|</[\w-]+>)\s*$` && not (# matches `^</(script|style)`)))
    && not ((findLast(lines[:line.number], # matches `</?(script|pre|textarea)\b`) ?? "</") matches `^[^/]*<(script|pre|textarea)\b[^<]*$`)
examples:
  - {bad: "<p>One</p>\n\n\n<p>Two</p>", good: "<p>One</p>\n\n<p>Two</p>", path: List.vue}
  - {bad: "<style>\np {\n  margin: 0;\n\n}\n</style>", good: "<pre>\nOne\n\n\nTwo\n</pre>", path: List.vue}
