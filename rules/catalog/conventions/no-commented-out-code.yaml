version: 1
id: no-commented-out-code
summary: Delete code instead of commenting it out.
why: It is not compiled, so it rots, and a reader cannot tell whether it matters. Git keeps the old version.
advice: Remove it, or add a TODO that says when it comes back.
severity: warning
exclude: ['**/testdata/**']
rule:
  analyzer: commentedcode
  options: {min_lines: 1}
examples:
  - bad: |
      // total := count(items)
      total := len(items)
    good: |
      // Every item counts, even an empty one.
      total := len(items)
  - good: |
      // TODO: enable once the cache is shared.
      // cache.Warm()
      serve()
