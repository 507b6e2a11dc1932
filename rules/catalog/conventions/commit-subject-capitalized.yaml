version: 1
id: commit-subject-capitalized
summary: Start the subject of a commit with a capital letter.
why: Subjects are read in lists and release notes, where mixed styles look like mistakes.
advice: Capitalize the first word, after any prefix.
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: 'commit.subject matches `^([^ :]+: )?(re-|don.)?[a-z]+( |$)`'
examples:
  - {bad: retry overloaded uploads, good: Retry overloaded uploads}
  - good: gRPC calls time out
  - bad: re-enable the tests
