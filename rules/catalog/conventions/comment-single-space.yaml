version: 1
id: comment-single-space
summary: Put one space between the sentences of a comment.
why: Mixed spacing looks like a slip, and survives reflowing badly.
advice: Remove the second space.
severity: note
rule:
  analyzer: commenttext
  options:
    forbid: '[a-z)]\.  [A-Z][a-z]*'
    problem: has two spaces after a period
examples:
  - bad: |
      // It may fail.  Retry then.
      upload()
    good: |
      // It may fail. Retry then.
      upload()
