version: 1
id: changelog-title
summary: Write a title that could stand in the changelog as it is.
why: Release notes and the log are read by people who never see the diff.
advice: Name what changes and where, as in "Retry uploads that time out".
judge:
  question: Does the title tell someone who has not seen the change what it does, specifically enough for a changelog?
  sees: [title]
examples:
  - bad: Fix bug
    good: Retry uploads that time out
  - bad: Update config.go
    good: "config: read the port from the environment"
  - bad: Address review comments
    good: Bump yaml to 3.0.1
