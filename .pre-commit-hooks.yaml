- id: lore
  name: lore
  description: Check the branch and its uncommitted work against the project's conventions.
  entry: lore check
  language: golang
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-push]
- id: lore-message
  name: lore (commit message)
  description: Check the commit message against the project's conventions.
  entry: lore check-message
  language: golang
  stages: [commit-msg]
