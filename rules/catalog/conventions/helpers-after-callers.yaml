version: 1
id: helpers-after-callers
summary: Put a helper function after the function that uses it.
why: A file then reads from the top down, with what matters most first.
advice: Move the helper below its caller.
severity: note
rule: {analyzer: helperorder}
examples:
  - bad: |
      func prepare() {}

      func Open() { prepare() }
    good: |
      func Open() { prepare() }

      func prepare() {}
