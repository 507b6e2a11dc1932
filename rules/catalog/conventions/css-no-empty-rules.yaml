version: 1
id: css-no-empty-rules
summary: Remove an empty rule, a selector with no declarations, from styles.
why: It styles nothing.
advice: Delete the selector.
severity: note
paths: ['**/*.{css,scss,less,vue}']
rule:
  each: line
  when: line.code matches `^\s*[.#&a-z][^{}()@]*\{\s*\}?\s*$`
  forbid: >-
    let lines = split(file.content, "\n");
    join(lines[line.number - 1:line.number + 3]) matches `^[^{]*\{\s*\}`
    && (not (file.path endsWith ".vue") || (findLast(lines[:line.number], # matches `^<(template|script|style)\b`) ?? "") startsWith "<style")
examples:
  - {bad: ".card {\n}", good: ".card {\n  margin: 0;\n}", path: card.scss}
  - {bad: "<style>\n.card {}\n</style>", good: "<script>\nexport default {}\n</script>", path: Card.vue}
