version: 1
id: commit-conventional
summary: 'Write each commit as a Conventional Commit: "type(scope): description".'
why: Release notes and version numbers are worked out from the type of each commit.
advice: 'Reword the commit to start with one of the listed types, such as "fix: " or "feat(api): ".'
rule:
  each: commit
  when: commit.kind == "normal"
  require: 'commit.subject matches "^(" + join(options.types, "|") + `)(\([^()]+\))?!?: [^ ]`'
  options:
    types: [build, chore, ci, docs, feat, fix, perf, refactor, revert, style, test]
examples:
  - {bad: Add retries, good: 'feat: add retries'}
  - {bad: 'Fix: close the body', good: 'fix(http)!: close the body'}
