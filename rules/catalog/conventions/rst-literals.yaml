version: 1
id: rst-literals
summary: Mark code, paths and commands in RST as literals, with double backticks.
why: Single backticks give italics there, unlike in Markdown.
advice: Double the backticks.
severity: note
paths: ['**/*.rst']
rule:
  each: line
  forbid: line.text matches `^\S(.*[ (])?\x60[^\x60<> ]+\x60($|[ ,.;)])|^[A-Za-z][^\x60]* (/(etc|usr|opt|var|tmp|home)/[\w./-]+|\w+\.(py|sh|yaml|yml|conf|json))($|[ ,.;)])[^\x60]*$`
examples:
  - {bad: 'Run `make` first.', good: 'Run ``make`` first.', path: guide.rst}
  - {bad: Edit /etc/store.conf first., path: guide.rst}
  - {good: 'See :ref:`install` and `Python`_.', path: guide.rst}
