version: 1
id: checkout-no-credentials
summary: Set persist-credentials on each actions/checkout step.
why: By default the token stays on the disk, where every later step can read it.
advice: 'Add "persist-credentials: false", or true for a job that pushes.'
severity: warning
paths: ['.github/**/*.{yml,yaml}']
rule:
  each: line
  when: line.code contains "actions/checkout@"
  require: join(split(file.content, "\n")[line.number:line.number + 12], "\n") matches `^(( *[^ \n-].*)?\n)*? *(with:.*)?persist-credentials:`
examples:
  - bad: |
      - uses: actions/checkout@v4
      - run: make
    path: .github/workflows/ci.yml
    good: |
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: make
