version: 1
id: title-capitalized
summary: Start the title with a capital letter.
why: Titles are read in lists and release notes, where mixed styles look like mistakes.
advice: Capitalize the first word, after any prefix.
rule:
  forbid: 'title matches `^([^ :]+: )?(re-|don.)?[a-z]+( |$)`'
examples:
  - {bad: retry overloaded uploads, good: Retry overloaded uploads}
  - {bad: 'store: retry uploads', good: 'store: Retry uploads'}
  - good: gRPC calls time out
  - bad: re-enable the tests
