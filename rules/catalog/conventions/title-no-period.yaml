version: 1
id: title-no-period
summary: Do not end the title with a period.
why: A title is a heading, and becomes the subject of a commit.
advice: Remove the period.
rule:
  forbid: title matches `[^.]\.$` && not (title endsWith " etc.")
examples:
  - {bad: Retry overloaded uploads., good: Retry overloaded uploads}
  - good: Test with go vet ./...
