version: 1
id: permanent-links
summary: Link to a line of code at a commit or a tag, not on a branch.
why: The branch moves on, and the link then points at some other line.
advice: Use the forge's permalink.
severity: warning
rule:
  each: line
  forbid: 'line.text matches `https://[^ ]+/blob/(main|master)/[^ #]+#L[0-9]`'
examples:
  - bad: See https://example.com/org/app/blob/main/store.go#L10
    good: See https://example.com/org/app/blob/v1.2.0/store.go#L10
    path: README.md
  - {good: 'See https://example.com/org/app/blob/main/README.md', path: README.md}
