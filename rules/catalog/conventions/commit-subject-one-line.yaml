version: 1
id: commit-subject-one-line
summary: Keep the subject of a commit on one line; do not let it run on into the body.
why: A one-line log shows only the first line, so a wrapped subject stops in mid-sentence.
advice: Join the two parts and shorten them, then start the body with a sentence of its own.
severity: warning
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: 'commit.body matches `^[a-z]+( [^\n]*[^.:!?\n])?(\n\n|$)` && not (commit.body matches `^cc @|^[^\n]*(#[0-9]|://)`) || commit.body != "" && commit.subject matches ` (a|an|and|or|the|of|for|with|when|that)$`'
examples:
  - bad: "store: retry uploads when the\n\nservice is overloaded\n\nThey fail daily."
    good: "store: retry overloaded uploads\n\nThey fail daily."
  - bad: "store: split the uploader and\n\nRetry in one place."
  - good: "store: fix a vet warning\n\ngofmt moved the comment."
  - good: "store: retry uploads\n\nfixes #123"
