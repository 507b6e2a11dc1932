version: 1
id: copyright-year-on-edit
summary: Bring the year in the copyright line up to date in each new or modified file.
why: The line then says when the file was last worked on.
advice: Add the current year.
severity: note
exclude: ['**/testdata/**', '**/third_party/**', '**/LICENSE*', '**/NOTICE*', '**/COPYING*']
rule:
  each: file
  when: file.status != "deleted" && file.added > 0 && file.content matches `^([^\n]*\n){0,8}[^\n]*Copyright.* (19|20)[0-9][0-9]`
  require: 'file.content matches `^([^\n]*\n){0,12}[^\n]*Copyright.*(` + string(year) + "|" + string(year + 1) + ")"'
  at: '"Copyright"'
examples:
  - bad: {year: 2025, files: {store.py: "# Copyright 2019 The Example Authors\n"}}
    good: {year: 2025, files: {store.py: "# Copyright 2019-2025 The Example Authors\n"}}
