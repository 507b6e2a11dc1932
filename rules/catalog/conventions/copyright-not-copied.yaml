version: 1
id: copyright-not-copied
summary: Give a new file its own copyright header, with no Modifications line or earlier holders copied from another file.
why: Nobody has modified a new file yet, and a copied licence header credits a company that did not write it.
advice: Keep only the line of your own company, unless the file's contents were moved from an older one.
severity: note
exclude: ['**/testdata/**', '**/{third_party,third-party,vendor}/**', '**/LICENSE*', '**/NOTICE*', '**/COPYING*']
rule:
  each: line
  when: file.status == "added" && line.number <= 12 && line.text matches `(?i)^\W*(Modifications )?Copyright\b.*(19|20)[0-9][0-9]`
  # An earlier holder is one of several, with none but past years. With no line of this year, the file is someone else's as a whole.
  forbid: >-
    line.text contains "Modifications"
    || all(captureAll(line.text, `\b(?:19|20)[0-9][0-9]\b`), int(#) < year) && not (line.text matches `(?i)[0-9] ?- ?(present|[0-9][0-9]\b)`)
    && count(split(file.content, "\n")[:12], # matches `(?i)^\W*(Modifications )?Copyright\b.*(19|20)[0-9][0-9]`) > 1
    && any(split(file.content, "\n")[:12], # matches `(?i)Copyright\b.*` + string(year))
examples:
  - bad: {year: 2025, files: {store.py: "# Copyright 2025 Example\n# Modifications Copyright 2025 Others\n"}}
    good: {year: 2025, files: {store.py: "# Copyright 2025 Example\n# Copyright 2025 Others\n"}}
  - bad: {year: 2025, files: {store.py: "# Copyright 2017-2019 Others\n# Copyright 2025 Example\n"}}
  - good: {year: 2025, base: {store.py: "# Copyright 2019 Others\n"}, files: {store.py: "# Copyright 2019 Others\n# Modifications Copyright 2025 Example\n"}}
  - good: {year: 2025, files: {store.py: "# Copyright 2012 Others\n# Copyright 2016 More\n"}}
