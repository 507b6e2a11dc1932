version: 1
id: commit-body-period
summary: End the sentences in the body of a commit message with a period.
why: The body is prose, and a missing period reads as if it were cut off.
advice: Add the period.
severity: note
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: 'any(split(commit.body, "\n\n"), # matches `^[A-Z]\w*(\s+\S+){4,}[a-zA-Z]$` && not (# matches `\n([ \t*-]|[0-9]+\.)|(^|\n)[\w-]+: |://\S+$`))'
examples:
  - bad: "Add retries\n\nThe server may still be starting"
    good: "Add retries\n\nThe server may still be starting."
  - good: "Add retries\n\nSigned-off-by: A Developer <a@example.com>"
