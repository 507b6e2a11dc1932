version: 1
id: initialisms
summary: Spell initialisms in one case in Go names, as in userID and ParseURL.
why: The standard library does, so a reader can guess a name without looking it up.
advice: Rename it.
severity: warning
exclude: ['**/testdata/**']
rule:
  analyzer: initialisms
  options: {extra: []}
examples:
  - {bad: 'func ParseUrl(userId int) {}', good: 'func ParseURL(userID int) {}'}
  - good: var idle, urlCount int
