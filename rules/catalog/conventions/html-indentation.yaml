version: 1
id: html-indentation
summary: Indent each level of a template, and of a component's styles, by the set number of spaces, two by default.
why: Readers take the nesting of markup from its indentation.
advice: Indent the line by one step from the tag or selector that holds it.
severity: note
paths: ['**/*.{vue,html}']
exclude: [%tests%]
rule:
  each: line
  when: line.number > 1 && line.text matches `^ *[^\s}/>]` && trim(line.code) != "" && not (line.code matches `^ *(</|\{%)`)
  # Only the first line within a tag or a rule is measured, so that one slip is reported once. A wrapped selector is no measure.
  forbid: >-
    let lines = split(file.content, "\n"); let above = lines[line.number - 2];
    len(capture(line.text, `^ *`)) - len(capture(above, `^ *`)) != options.spaces && above matches `^ *<|\{\s*$`
    && (let head = join(lines[:line.number - 1]);
    let within = filter(["script", "style", "pre", "textarea"], lastIndexOf(head, "<" + #) > lastIndexOf(head, "</" + #));
    len(within) == 0 && above matches `^ *<[A-Za-z][\w-]*(( ("[^"]*"|[^<>"])*("[^"]*"|[^<>"/]))?>)?\s*$`
    && not (above matches `(?i)^ *<(html|head|body|area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)[\s>]|^<template`)
    || "style" in within && above matches `^ *[^\s/*(),<][^()]*\{\s*$` && lines[line.number - 3] matches `(^|[{};/]|^<style.*)\s*$`)
  options: {spaces: 2}
examples:
  - {bad: "<ul>\n     <li>One</li>\n</ul>", good: "<ul>\n  <li>One</li>\n</ul>", path: list.html}
  - {bad: "<style>\np {\n   margin: 0;\n}\n</style>", good: "<script>\nif (open) {\n   close()\n}\n</script>", path: List.vue}
  - {good: "<input name=\"a\">\n<Icon />\n<pre>\n<b>\nOne\n</b>\n</pre>", path: List.vue}
  - {good: "<style>\n.list\n  .item {\n  margin: 0;\n}\n</style>", path: List.vue}
