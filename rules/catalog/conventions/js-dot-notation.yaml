version: 1
id: js-dot-notation
summary: Read a property with a dot, not with a string in brackets.
why: It is shorter, and tools can follow it.
advice: Write item.name.
severity: note
paths: ['**/*.{%javascript%}']
rule:
  each: line
  when: line.code matches `[\w)\]]\[["']`
  # In TypeScript, which a Vue file may hold, the brackets also take a member of a type, and there a dot cannot.
  forbid: >-
    line.text matches `[\w)\]]\[["'][A-Za-z][A-Za-z0-9]*["']\]`
    && not (file.path endsWith ".vue" && line.code matches `\b[A-Z]\w*\[["']|>\[["']|\btypeof\b|^\s*(export )?type `)
examples:
  - {bad: "show(item['name'])", good: show(item.name), path: store.js}
  - {good: "<script lang=\"ts\">\nlet name: Item['name']\n</script>", path: Item.vue}
  - {good: "show(item['content-type'])", path: store.js}
