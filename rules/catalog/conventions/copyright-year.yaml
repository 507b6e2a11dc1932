version: 1
id: copyright-year
summary: Give a new file the current year in its copyright line.
why: A header copied from an older file claims a date on which this one did not exist.
advice: Change the year, unless the file's contents were moved from an older one.
severity: warning
exclude: ['**/testdata/**', '**/third_party/**', '**/LICENSE*', '**/NOTICE*', '**/COPYING*']
rule:
  each: line
  when: file.status == "added" && line.number <= 5 && line.text matches `Copyright.* (19|20)[0-9][0-9]`
  # A commit keeps its date when it is amended, so a change may be finished in the year after its own.
  require: line.text contains string(year) || line.text contains string(year + 1)
examples:
  - bad: {year: 2025, files: {store.py: "# Copyright 2019 The Example Authors\n"}}
    good: {year: 2025, files: {store.py: "# Copyright 2025 The Example Authors\n"}}
  - good: {year: 2025, files: {store.py: "# Copyright 2026 The Example Authors\n"}}
  - good: {year: 2025, files: {store.py: "# Copyright The Example Authors\n"}}
