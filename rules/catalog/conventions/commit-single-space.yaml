version: 1
id: commit-single-space
summary: Put one space between the sentences of a commit message.
why: Mixed spacing looks like a slip, and survives reflowing badly.
advice: Remove the second space.
severity: note
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: commit.body matches `[a-z)]\.  [A-Z]`
examples:
  - bad: "Retry uploads\n\nThey fail daily.  Nobody notices."
    good: "Retry uploads\n\nThey fail daily. Nobody notices."
