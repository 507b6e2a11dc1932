version: 1
id: new-api-has-test
summary: Test each new exported function and method.
why: Others will build on it, and a test is the first proof that it can be used.
advice: Add a test in the same folder that calls it.
severity: warning
exclude: ['**/testdata/**']
rule:
  analyzer: untestedapi
  options: {min_lines: 2}
examples:
  - bad:
      files:
        size.go: &size "package store\n\nfunc Size(s string) int {\n\ts += \"\\n\"\n\treturn len(s)\n}\n"
    good:
      files:
        size.go: *size
        size_test.go: "package store\n\nimport \"testing\"\n\nfunc TestSize(t *testing.T) { Size(\"\") }\n"
