version: 1
id: tests-with-code
summary: Change a test along with the code.
why: A fix without a test can come undone, and a feature without one may never have worked.
advice: Add a test that fails without this change.
severity: warning
rule:
  when: any(files, glob(.path, options.source) && .added >= options.min_lines)
  require: any(files, glob(.path, options.tests))
  options:
    source: '**/*.{%code%}'
    tests: '**/{*_test.*,*.test.*,*.spec.*,*_spec.*,test_*,tests.*,testdata/**,test/**,tests/**,__tests__/**}'
    min_lines: 10
examples:
  - bad: {files: {store.py: "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n"}}
    good: {files: {store.py: "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n", test_store.py: x}}
  - good: {files: {store.py: "a\n"}}
