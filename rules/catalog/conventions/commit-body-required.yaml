version: 1
id: commit-body-required
summary: Give each commit a body that says why it is needed.
why: The diff shows what changed. Only the message can tell a later reader why.
advice: Add a paragraph after a blank line. Trailers do not count.
severity: warning
rule:
  each: commit
  when: commit.kind == "normal"
  require: 'any(split(commit.body, "\n"), # != "" && not (# matches `^[A-Za-z]+(-[A-Za-z]+)+: `))'
examples:
  - {bad: Retry uploads, good: "Retry uploads\n\nStorage is overloaded every morning."}
  - bad: "Retry uploads\n\nSigned-off-by: dev-1 <dev-1@example.com>"
