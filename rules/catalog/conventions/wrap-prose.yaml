version: 1
id: wrap-prose
summary: Wrap the long lines of paragraphs in documents at the project's width.
why: A paragraph on one line is hard to read in a diff, and to comment on in a review.
advice: Break the line between words. Tables, headings, links and code may stay long.
severity: note
paths: ['**/*.{md,rst,adoc}']
exclude: ['**/{testdata,fixtures}/**', '**/CHANGELOG*']
rule:
  each: line
  when: >-
    len(line.text) > options.width && file.path matches `\.(md|rst|adoc|txt)$`
    && line.text matches `^( {0,2}[-*] |[0-9]+\. | {0,3})[A-Za-z].* [a-z]+ [a-z]+ ` && not (line.text matches `://|\]\(|\||^\w+: |\w {3,}\S|^\S+  \S`)
  forbid: >-
    let lines = split(file.content, "\n");
    not (join(lines[line.number:line.number + 1]) matches `^[=~^-]{3}`) && count(lines[:line.number], # matches `^\s*\x60{3}` || file.path endsWith ".md" && # matches `^\s*~{3}`) % 2 == 0
  options: {width: 80}
examples:
  - bad: "The store keeps each upload for a week, and then moves it to an archive that is slower to read.\n"
    good: "The store keeps each upload for a week, and then moves it to an archive that is\nslower to read.\n"
    path: README.md
  - {good: "```\nerror: the store keeps each upload for a week, and this one is older than that by two days\n```\n", path: README.md}
  - {good: "====  ====\nkeep  The store keeps each upload for a week, and then moves it to an archive that is slower\ndrop  Nothing\n====  ====\n", path: modes.rst}
