version: 1
id: version-bump
summary: Update the version file when the code changes.
why: Builds are published under that version, so two different builds must not share one.
advice: Raise the number in the version file.
severity: warning
rule:
  when: exists(options.file) && any(files, glob(.path, options.source) && not glob(.path, options.tests))
  require: any(files, .path == options.file)
  options:
    file: VERSION
    source: '**/*.{%code%}'
    tests: '**/{*_test.*,*.test.*,*.spec.*,*_spec.*,test_*,tests.*,testdata/**,test/**,tests/**,__tests__/**}'
examples:
  - bad: {base: {VERSION: 1.2.0}, files: {store.py: x}}
    good: {base: {VERSION: 1.2.0}, files: {store.py: x, VERSION: 1.2.1}}
  - good: {base: {VERSION: 1.2.0}, files: {README.md: x}}
  - good: {base: {VERSION: 1.2.0}, files: {store_test.go: package store}}
