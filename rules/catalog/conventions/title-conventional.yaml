version: 1
id: title-conventional
summary: 'Write the title as a Conventional Commit: "type(scope): description".'
why: Release notes and version numbers are worked out from the type of each squashed change.
advice: 'Start with one of the listed types, such as "fix: " or "feat(api): ".'
rule:
  when: not (title startsWith "Revert " || title startsWith "Reapply ")
  require: 'title matches "^(" + join(options.types, "|") + `)(\([^()]+\))?!?: [^ ]`'
  options:
    types: [build, chore, ci, docs, feat, fix, perf, refactor, revert, style, test]
examples:
  - {bad: Add retries, good: 'feat: add retries'}
  - {bad: 'feature(api): add retries', good: 'feat(api)!: add retries'}
  - bad: 'fix(): close the body'
  - good: 'Reapply "feat: add retries"'
