version: 1
id: rst-heading-underline
summary: Make the underline of an RST heading exactly as long as its title.
why: Sphinx warns of a short one, and a long one looks like a mistake.
advice: Match the length of the title.
severity: note
paths: ['**/*.rst']
rule:
  each: line
  when: line.number > 1 && line.text matches `^(={4,}|-{4,}|~{4,}|\^{4,}|\*{4,}|#{4,}|\+{4,})$`
  require: >-
    let heading = trimSuffix(split(file.content, "\n")[line.number - 2], "\r");
    not (heading matches `^[^\s.]`) || len(trim(heading)) == len(line.text)
examples:
  - {bad: "Install\n=====", good: "Install\n=======", path: guide.rst}
