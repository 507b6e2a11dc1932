version: 1
id: test-helpers-marked
summary: Call t.Helper in a test helper.
why: A failure is then reported at the line of the test, not inside the helper.
advice: Make t.Helper() the helper's first statement.
severity: warning
paths: ['**/*_test.go']
rule: {analyzer: testhelper}
examples:
  - bad: |
      func must(t *testing.T, err error) {
      	if err != nil {
      		t.Fatal(err)
      	}
      }
    good: |
      func must(t *testing.T, err error) {
      	t.Helper()
      	if err != nil {
      		t.Fatal(err)
      	}
      }
    path: store_test.go
