version: 1
id: commit-body-capitalized
summary: Start the body of a commit message with a capital letter.
why: It is prose, in sentences.
advice: Capitalize the first word.
severity: note
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: commit.body matches `^(a|an|the|this|these|it|we|there|when|in|add|added|fix|fixed|remove|removed|update|updated|use) [a-z]`
examples:
  - {bad: "Add retries\n\nthe server may be starting.", good: "Add retries\n\nThe server may be starting."}
  - {good: "Add retries\n\ngofmt moved a comment too."}
