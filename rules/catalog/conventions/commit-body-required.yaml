version: 1
id: commit-body-required
summary: Give each commit a body that says why it is needed.
why: The diff shows what changed. Only the message can tell a later reader why.
advice: Add a paragraph after a blank line. Trailers, a bare ticket and a copy of the subject do not count.
severity: warning
rule:
  each: commit
  when: commit.kind == "normal"
  require: >-
    any(split(commit.body, "\n"), lower(trim(#, " .\t")) not in ["", lower(trim(commit.subject, " ."))]
    && not (# matches `^[A-Za-z]+(-[A-Za-z]+)+: |^\(cherry picked from |^\s*((?i:bug|jira|issue|ticket|fixes|closes|resolves|refs):? *)?(#?[0-9]+|[A-Za-z]+-[0-9]+)\.?\s*$`))
examples:
  - {bad: Retry uploads, good: "Retry uploads\n\nStorage is overloaded every morning."}
  - bad: "Retry uploads\n\nSigned-off-by: dev-1 <dev-1@example.com>"
  - bad: "Retry uploads\n\nJIRA: STORE-12\nChange-Id: I12"
  - bad: "Retry uploads\n\nFixes #12"
  - bad: "Retry uploads\n\nRetry uploads."
  - good: "Retry uploads\n\nIssue: storage is overloaded every morning."
