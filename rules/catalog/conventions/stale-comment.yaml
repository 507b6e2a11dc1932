version: 1
id: stale-comment
summary: Update a comment when the code that it describes changes.
why: Readers believe a comment, so a wrong one is worse than none.
advice: Reword the comment to match the code, or delete it.
exclude: ["**/*.md", "**/*.txt", "**/*.json", "**/*.lock", "**/go.sum"]
judge:
  question: >-
    Are the comments in and around the edited code still true after the change? Only a comment that the
    new code plainly contradicts counts, not one that is missing or incomplete.
examples:
  - bad:
      base:
        retry.go: |
          package retry

          // attempts is three, for all servers.
          const attempts = 3
      files:
        retry.go: |
          package retry

          // attempts is three, for all servers.
          const attempts = 5
    good:
      base:
        retry.go: |
          package retry

          // attempts is the same for all servers.
          const attempts = 3
      files:
        retry.go: |
          package retry

          // attempts is the same for all servers.
          const attempts = 5
