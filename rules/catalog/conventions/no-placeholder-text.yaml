version: 1
id: no-placeholder-text
summary: Replace placeholder text in a document, such as TBD or TODO, with real content.
why: A section that was never filled in tells the reader nothing, and is forgotten once it is merged.
advice: Fill it in, write "None", or remove the section.
severity: note
paths: ['**/*.{md,rst,adoc}']
exclude: ['**/{testdata,fixtures}/**', '**/*{template,TEMPLATE}*', '**/*{template,TEMPLATE}*/**', '**/{TODO,CHANGELOG}*']
rule:
  each: line
  # It stands for a whole paragraph, item, value or cell, and is neither a heading nor inside a block of code.
  # Beside DONE, TODO is the name of a state.
  when: line.text matches `(^\s*([-*] )?|[:|] +)[<\[(*]*(TBD|TBC|TODO|FIXME|[Tt]o be (done|defined|determined|added|written))[>\])*.]*\s*($|\|)|^(TODO|TBD|FIXME):|^Lorem ipsum`
  forbid: >-
    let lines = split(file.content, "\n");
    not (line.text matches `^\s*(#|\.\. |<!--)` || join(lines[line.number:line.number + 1]) matches `^[=~^-]{3}`)
    && not (line.text matches `^\s*[-*|] +\W*TODO\b` && file.content matches `\bDONE\b`)
    && count(lines[:line.number], # matches `^\s*\x60{3}` || file.path endsWith ".md" && # matches `^\s*~{3}`) % 2 == 0
examples:
  - {bad: "## Testing\n\nTBD\n", good: "## Testing\n\nEach TODO names an issue.\n", path: design.md}
  - {bad: "Owner: <TBD>\n", good: "TODO\n====\n", path: design.rst}
  - {good: "The states are:\n\n- TODO\n- DONE\n", path: tasks.md}
  - {good: "~~~\nTODO\nstore list\n~~~\n", path: tasks.md}
