version: 1
id: markdown-fence-language
summary: Name the language of each fenced code block in Markdown.
why: The block is then highlighted.
advice: Add a language, or "text".
severity: note
paths: ['**/*.{md,mdx}']
rule:
  each: line
  when: 'trim(line.text) == "```"'
  require: 'count(split(file.content, "\n")[:line.number], trim(#) startsWith "```") % 2 == 0 || file.content contains "````"'
examples:
  - {bad: "```\nmake\n```", good: "```sh\nmake\n```", path: README.md}
