version: 1
id: commit-subject-one-line
summary: Keep the subject of a commit on one line, with a blank line between it and the body.
why: Git takes all up to the first blank line for the subject, and a one-line log shows nothing after it.
advice: Shorten the subject to one line, leave an empty line, then start the body with a sentence of its own.
severity: warning
rule:
  each: commit
  when: commit.kind == "normal"
  # Some authors start every body in lower case. So a fragment is the end of the subject only if it opens with "and" or the like, or is short and the real body follows it.
  forbid: >-
    commit.message matches `^[^\n]*\n[^\n]*\S`
    || commit.body != "" && commit.subject matches ` (a|an|and|or|the|of|for|with|when|that)$`
    || commit.body matches `^(and|or|to|into|of) [^\n]*[^.:!?\n](\n\n|$)|^[a-z]+( [^\n]{0,35}[^.:!?\n])?\n\n(- |[A-Z][a-z]* [a-z])`
    && not (commit.body matches `^cc @|^[^\n]*(#[0-9]|://)`)
examples:
  - bad: "store: retry uploads when the\n\nservice is overloaded\n\nThey fail daily."
    good: "store: retry overloaded uploads\n\nThey fail daily."
  - bad: "store: split the uploader and\n\nRetry in one place."
  - good: "store: fix a vet warning\n\ngofmt moved the comment."
  - good: "store: retry uploads\n\nfixes #123"
  - bad: "Retry uploads\nThey fail daily."
    good: "Retry uploads\n\nThey fail daily."
  - bad: "Retry uploads when the service\nis overloaded\n\nThey fail daily."
  - bad: "Retry uploads\n\nand log each attempt"
  - good: "Retry uploads\n \nThey fail daily."
  - good: "Retry uploads\n\nstorage is often overloaded\n\nChange-Id: I12"
  - good: "Silence a warning\n\nvet complains about passing a lock by value to a helper\n\nThe lock is never held there."
