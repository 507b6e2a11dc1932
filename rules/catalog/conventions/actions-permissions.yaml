version: 1
id: actions-permissions
summary: Declare the permissions of each GitHub workflow.
why: Without them, its token may be able to write to the repository.
advice: 'Add "permissions: {contents: read}" at the top, and widen it for the jobs that need more.'
severity: warning
paths: ['.github/workflows/*.{yml,yaml}']
rule:
  each: file
  when: file.content matches `(?m)^jobs:`
  require: file.content matches `(?m)^ *permissions:`
  only_new: true
examples:
  - bad: |
      on: push
      jobs: {}
    path: .github/workflows/ci.yml
    good: |
      on: push
      permissions: {contents: read}
      jobs: {}
