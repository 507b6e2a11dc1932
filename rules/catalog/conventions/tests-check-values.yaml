version: 1
id: tests-check-values
summary: Assert what a result is, not only that there is one.
why: A test that accepts any value that is not nil passes on a wrong one.
advice: Compare the result, or its fields, with what is expected.
paths: ['**/*_test.go']
rule:
  pattern: $assert.NotNil($_, $value, $*_)
  where: assert.text in ["assert", "require"] && value.text != "err"
judge:
  question: Does the test go on to check the contents or the effects of the value that it asserts is not nil?
examples:
  - {bad: 'assert.NotNil(t, user)', good: 'assert.Equal(t, "guest", user.Name)', path: store_test.go}
