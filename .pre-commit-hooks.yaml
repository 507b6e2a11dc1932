- id: lore
  name: lore
  description: Check the staged files against the project's conventions.
  entry: lore check --pre-commit
  language: golang
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
- id: lore-message
  name: lore (commit message)
  description: Check the commit message against the project's conventions.
  entry: lore check-message
  language: golang
  stages: [commit-msg]
- id: lore-push
  name: lore (push)
  description: Check the commits that are being pushed against the project's conventions.
  entry: lore check --pre-push
  language: golang
  pass_filenames: false
  always_run: true
  stages: [pre-push]
