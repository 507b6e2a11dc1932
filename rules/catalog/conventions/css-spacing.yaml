version: 1
id: css-spacing
summary: In styles, put a space after the colon of a declaration and before the opening brace of a rule.
why: Uneven spacing is noticed before the style is.
advice: Add the missing space.
severity: note
paths: ['**/*.{css,scss,less,vue}']
exclude: ['**/*.min.css']
rule:
  each: line
  when: line.code matches `^\s*\$?[a-z][a-z-]*:[^\s:][^{};]*;\s*$|^[^{}]*[\w)\]]\{\s*$`
  forbid: >-
    not (file.path endsWith ".vue") || (findLast(split(file.content, "\n")[:line.number], # matches `^<(template|script|style)\b`) ?? "") startsWith "<style"
examples:
  - {bad: "a {\n  display:flex;\n}", good: "a:hover {\n  display: flex;\n}", path: card.css}
  - {bad: "<style>\n.card{\n}\n</style>", good: "<script>\nif (open){\n}\n</script>", path: Card.vue}
