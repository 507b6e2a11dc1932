version: 1
id: title-lowercase
summary: Start the title in lower case after its prefix.
why: 'The words after "area: " continue a phrase, and read best in one style throughout the log.'
advice: Lower the first letter after the colon, unless it starts a name.
severity: warning
rule:
  forbid: 'title matches `^[^ :]+: [A-Z][a-z]+( |$)`'
examples:
  - {bad: 'store: Retry uploads', good: 'store: retry uploads'}
  - good: 'store: HTTP errors are retried'
