version: 1
id: changelog-entry
summary: Add to the changelog when the code changes.
why: The author knows best what users will notice, and nobody remembers at release time.
advice: Add a line to the changelog, or the label that says none is needed.
severity: warning
rule:
  when: 'any(files, glob(.path, options.source) && not glob(.path, options.tests)) && not (options.skip_label in labels)'
  require: any(files, glob(.path, options.changelog))
  options:
    source: '**/*.{%code%}'
    tests: '**/{*_test.*,*.test.*,*.spec.*,*_spec.*,test_*,tests.*,testdata/**,test/**,tests/**,__tests__/**}'
    changelog: '{**/CHANGELOG*,changelog/**,.changeset/**}'
    skip_label: no-changelog
examples:
  - bad: {title: Retry uploads, files: {store.py: x}}
    good: {title: Retry uploads, files: {store.py: x, CHANGELOG.md: Uploads are retried.}}
  - good: {title: Test uploads, files: {test_store.py: x}}
  - good: {title: Rename a variable, labels: [no-changelog], files: {store.py: x}}
  - good: {title: Test uploads, files: {store.spec.ts: x}}
