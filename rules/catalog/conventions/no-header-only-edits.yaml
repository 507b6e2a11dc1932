version: 1
id: no-header-only-edits
summary: Leave a file out of the change if its only edit is the copyright line or an added blank line.
why: A file with no real modification lengthens the review, and its licence date claims work that was not done.
advice: Revert the file, to remove it from the review.
severity: note
exclude: ['**/testdata/**', '**/LICENSE*', '**/NOTICE*', '**/COPYING*']
rule:
  each: line
  when: file.status == "modified" && file.added == 1 && file.removed <= 1
  # A change that edits no more than this anywhere is meant to. In a document, a blank line starts a paragraph.
  # A line with one year may be new, and then what was removed is code.
  forbid: >-
    (line.number <= 15 && line.text matches `^\W*(Modifications )?Copyright\b.*(19|20)[0-9][0-9]` && (file.removed == 1 ? line.text matches `[0-9]{4} ?[-,] ?[0-9]{2}` : line.text contains "Modifications")
    || trim(line.text) == "" && file.removed == 0 && file.path matches `\.(go|py|[jt]sx?|java|[ch](pp)?|cc|rs|rb|kt|groovy|cs|xml|json)$`)
    && any(files, .added + .removed > 4)
examples:
  - bad:
      base: {store.py: "# Copyright 2019 Example\nx = 1\n"}
      files: {store.py: "# Copyright 2019-2025 Example\nx = 1\n", shop.py: "a = 1\nb = 2\nc = 3\nd = 4\ne = 5\n"}
    good:
      base: {store.py: "# Copyright 2019 Example\nx = 1\n"}
      files: {store.py: "# Copyright 2019-2025 Example\nx = 2\n", shop.py: "a = 1\nb = 2\nc = 3\nd = 4\ne = 5\n"}
  - bad: {base: {store.py: "x = 1\n"}, files: {store.py: "x = 1\n\n", shop.py: "a = 1\nb = 2\nc = 3\nd = 4\ne = 5\n"}}
  - good: {base: {store.py: "# Copyright 2019 Example\n"}, files: {store.py: "# Copyright 2025 Example\n"}}
  - good:
      base: {store.py: "# Copyright 2019 Others\nimport os\nx = 1\n"}
      files: {store.py: "# Copyright 2019 Others\n# Modifications Copyright 2025 Example\nx = 1\n", shop.py: "a = 1\nb = 2\nc = 3\nd = 4\ne = 5\n"}
