version: 1
id: actions-pinned
summary: Pin each GitHub Action to a commit.
why: Whoever controls an action can move its tags, and so run code with the workflow's token.
advice: Use the full commit id, with the version in a comment.
paths: ['.github/**/*.{yml,yaml}']
rule:
  each: line
  when: 'line.text matches `^[ -]*uses: *["'']?[A-Za-z0-9_.-]+/[^ ]+@`'
  require: line.text matches `@[0-9a-f]{40}\b`
examples:
  - bad: '- uses: actions/checkout@v4'
    good: '- uses: actions/checkout@0123456789abcdef0123456789abcdef01234567 # v4'
    path: .github/workflows/ci.yml
  - {good: '- uses: ./.github/actions/setup', path: .github/workflows/ci.yml}
