version: 1
id: commit-issue-reference
summary: 'Refer to an issue as "Fixes #123" or "Updates #123", in a paragraph of its own.'
why: One form is easy to search for, and the forge is sure to link and close the issue.
advice: 'Write the verb, a space and #number, with no colon or address, after a blank line.'
severity: warning
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: >-
    commit.body matches `(?i)(^|\n\n|[.0-9]\n)(` + join(options.verbs, "|") + `)(: *#?[0-9]{1,6}\b|( |:? https?://[^ \n]*/issues?/)[0-9]+\.?(\n|$))`
    || commit.body matches `(^|\n)[^#\n]*[a-z)]\.\n(Fixes|Closes|Updates|For) #[0-9]+`
  options:
    verbs: [fixes, closes, resolves, updates, for, 'issues?', helps]
examples:
  - {bad: "Retry uploads\n\nFixes: #123", good: "Retry uploads\n\nFixes #123"}
  - {bad: "Retry uploads\n\nCloses https://example.com/app/issues/123", good: "Retry uploads\n\nFixes #123.\nUpdates #45."}
  - {bad: "Retry uploads\n\nThey fail daily.\nFixes #123", good: "Retry uploads\n\nThey have failed\nfor 3 days."}
  - good: "Retry uploads\n\nThey fail as they did before the fix\nfor 3919."
  - good: "Retry uploads\n\nSince the workaround\nfor https://example.com/app/issues/45, they fail daily."
  - good: "Retry uploads\n\nCloses #45 as a duplicate.\nFixes #123"
  - good: "Retry uploads\n\nFixes: 54a4f0239f2e (\"store: upload\")"
