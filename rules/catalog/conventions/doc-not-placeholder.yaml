version: 1
id: doc-not-placeholder
summary: Write doc comments that say something, not placeholders.
why: A comment that only repeats the name quiets the linter and tells the reader nothing.
advice: Say what it does, and what a caller must know.
rule: {analyzer: docempty}
examples:
  - bad: |
      // Open - TODO
      func Open() {}
    good: |
      // Open prepares the store for use.
      func Open() {}
  - bad: |
      // Store ...
      type Store struct{}
