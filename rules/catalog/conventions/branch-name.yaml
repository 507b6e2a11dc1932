version: 1
id: branch-name
summary: Name the branch for the kind of work, as in fix/upload-retries.
why: Pipelines and clean-up jobs select branches by their prefix.
advice: Push the work to a branch with one of the listed prefixes.
severity: warning
rule:
  require: 'any(options.prefixes, source_branch startsWith #)'
  options:
    prefixes: [chore/, docs/, feat/, feature/, fix/, release/, dependabot/, renovate/, revert-]
examples:
  - bad: {title: Retry uploads, source_branch: patch-1}
    good: {title: Retry uploads, source_branch: fix/upload-retries}
