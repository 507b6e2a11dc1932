version: 1
id: title-not-vague
summary: Give the change a title that says what it does.
why: A title such as "Fixes" or "Update main.go" tells a reader of the log nothing.
advice: Name the behaviour that changes.
rule:
  forbid: title matches "(?i)^(" + join(options.vague, "|") + `)\.?$`
  options:
    vague: ['(bug ?|small |minor |quick )?fix(es)?', 'updates?', 'changes?', misc, 'clean ?up', 'tests?', 'patch[ -][0-9]+', 'update [^ ]+\.(go|mod|md|txt|ya?ml|json|toml|py|rb|rs|ts|java|c|h|sh)', 'update (index|main|app)\.js']
examples:
  - {bad: Fixes, good: Fix a leak in the uploader}
  - {bad: Update main.go, good: Update the TLS defaults}
  - good: Update Node.js
