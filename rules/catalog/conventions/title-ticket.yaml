version: 1
id: title-ticket
summary: Name the ticket in the title.
why: The tracker links a change to its ticket by the key in the title.
advice: Add the ticket's key, such as ABC-123.
rule:
  require: replace(replace(title, "UTF-", ""), "SHA-", "") matches options.ticket
  options:
    ticket: '\b[A-Z][A-Z0-9]+-[0-9]+\b'
examples:
  - {bad: Retry uploads, good: '[ABC-123] Retry uploads'}
  - {bad: 'abc123: retry uploads', good: 'ABC-123: retry uploads'}
  - bad: Accept UTF-8 names
