version: 1
id: commit-ticket
summary: Name the ticket in each commit message.
why: The ticket holds the discussion, and the tracker finds its commits by the key.
advice: Add the ticket's key, such as ABC-123, to the subject or the body.
rule:
  each: commit
  when: commit.kind == "normal"
  require: 'any([commit.subject, commit.body], replace(replace(#, "UTF-", ""), "SHA-", "") matches options.ticket)'
  options:
    ticket: '\b[A-Z][A-Z0-9]+-[0-9]+\b'
examples:
  - {bad: Retry uploads, good: ABC-123 Retry uploads}
  - good: "Retry uploads\n\nPart of ABC-123."
  - bad: Accept UTF-8 names
