version: 1
id: specific-test-assertions
summary: Use testify's specific assertion, such as NoError, Len or True, instead of Nil or Equal.
why: Its failure says what went wrong.
advice: Use the assertion that names the comparison.
severity: note
paths: ['**/*_test.go']
rule:
  each: line
  forbid: line.code matches `\b(assert|require)\.((Not)?Nil\(\w+, err[,)]|Equal\(\w+, (nil|true|false),|Equal\(.*, (nil|true|false|len\([\w.]+\))\)\s*$)`
examples:
  - {bad: 'assert.Nil(t, err)', good: 'assert.NoError(t, err)', path: store_test.go}
