version: 1
id: commit-subject-lowercase
summary: Start the subject of a commit in lower case after its prefix.
why: 'The words after "area: " continue a phrase, and read best in one style throughout the log.'
advice: Lower the first letter after the colon, unless it starts a name.
severity: warning
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: 'commit.subject matches `^[^ :]+: [A-Z][a-z]+( |$)`'
examples:
  - {bad: 'store: Retry uploads', good: 'store: retry uploads'}
  - good: 'store: HTTP errors are retried'
