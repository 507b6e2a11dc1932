version: 1
id: tests-for-new-behaviour
summary: Test new behaviour in the change that adds it.
why: A test that is left for later is rarely written, and nothing then keeps the behaviour from breaking.
advice: Add a test that fails without the change.
exclude: ["**/*.md", "**/*.txt", "**/*.lock", "**/go.sum", "**/go.mod"]
judge:
  question: >-
    Does the change add or extend a test for the logic that it adds or alters? Answer yes if there is no
    such logic, as in a refactoring, a rename, logging, configuration or a trivial accessor.
  sees: [diff, tree]
examples:
  - bad:
      files:
        size.go: |
          package size

          func Parse(s string) (int, error) {
          	if n, ok := strings.CutSuffix(s, "k"); ok {
          		return strconv.Atoi(n + "000")
          	}
          	return strconv.Atoi(s)
          }
    good:
      files:
        size.go: |
          package size

          func Parse(s string) (int, error) {
          	if n, ok := strings.CutSuffix(s, "k"); ok {
          		return strconv.Atoi(n + "000")
          	}
          	return strconv.Atoi(s)
          }
        size_test.go: |
          package size

          func TestParse(t *testing.T) {
          	if n, _ := Parse("2k"); n != 2000 {
          		t.Errorf("got %d", n)
          	}
          }
