version: 1
id: commit-subject-no-period
summary: Do not end the subject of a commit with a period.
why: The subject is a heading, and space in a one-line log is short.
advice: Reword the commit without the period.
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: commit.subject matches `[^.]\.$` && not (commit.subject endsWith " etc.")
examples:
  - {bad: Retry overloaded uploads., good: "Retry overloaded uploads\n\nThey fail daily."}
  - good: Test with go vet ./...
