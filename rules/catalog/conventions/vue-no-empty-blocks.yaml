version: 1
id: vue-no-empty-blocks
summary: Remove an empty style or script block from a component.
why: It is left over from a template.
advice: Delete the block.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  when: line.code matches `^<(style|script)\b` && not (line.code contains "src=")
  forbid: join(split(file.content, "\n")[line.number - 1:line.number + 3]) matches `^<\w+[^>]*>\s*</(style|script)>`
examples:
  - {bad: "<style scoped>\n</style>", good: "<style scoped>\np { margin: 0; }\n</style>", path: Card.vue}
