version: 1
id: copyright-year
summary: Give a new file the current year in its copyright line.
why: A header copied from an older file claims a date on which this one did not exist.
advice: Change the year, unless the file's contents were moved from an older one.
severity: warning
exclude: ['**/testdata/**', '**/third_party/**', '**/LICENSE*', '**/NOTICE*', '**/COPYING*']
rule:
  each: line
  # Below the first lines, a notice counts only in a comment, and only if no line of the header has the year.
  when: >-
    file.status == "added" && line.number <= 15 && line.text matches `Copyright.*[ ©)](19|20)[0-9][0-9]`
    && (line.number <= 5 || line.comment != "" && not (file.content matches `^([^\n]*\n){0,15}[^\n]*Copyright.*(` + string(year) + "|" + string(year + 1) + ")"))
  # A commit keeps its date when it is amended, so a change may be finished in the year after its own.
  require: >-
    (line.text contains string(year) || line.text contains string(year + 1))
    && not (options.alone && int(capture(line.text, `Copyright.*?[ ©)]((?:19|20)[0-9][0-9])`)) < year)
  options: {alone: false}
examples:
  - bad: {year: 2025, files: {store.py: "# Copyright 2019 The Example Authors\n"}}
    good: {year: 2025, files: {store.py: "# Copyright 2025 The Example Authors\n"}}
  - good: {year: 2025, files: {store.py: "# Copyright 2026 The Example Authors\n"}}
  - good: {year: 2025, files: {store.py: "# Copyright The Example Authors\n"}}
  - good: {year: 2025, files: {store.py: "# Copyright 2019-2025 The Example Authors\n"}}
  - bad: {year: 2025, files: {store.py: "#!/usr/bin/env python\n\n#\n# Store\n#\n# Copyright ©2019 The Example Authors\n"}}
  - good: {year: 2025, files: {store.py: "# Copyright 2025 The Example Authors\n#\n#\n#\n# Based on work that is\n# Copyright 2019 Others\n"}}
  - good: {year: 2025, files: {store.py: "\n\n\n\n\nSAMPLE = 'Copyright 2019 Others'\n"}}
