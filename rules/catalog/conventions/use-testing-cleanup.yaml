version: 1
id: use-testing-cleanup
summary: Use t.TempDir, t.Setenv and t.Chdir in tests.
why: They undo themselves when the test ends, even if it fails.
advice: Call the method of the test instead of the function of os.
severity: warning
paths: ['**/*_test.go']
rule:
  pattern: ['os.MkdirTemp("", $_)', 'os.Setenv($*_)', 'os.Chdir($_)']
  where: fn.name startsWith "Test" && fn.name != "TestMain"
examples:
  - bad: func TestHome(t *testing.T) { os.Setenv("HOME", "/tmp") }
    good: func TestHome(t *testing.T) { t.Setenv("HOME", "/tmp") }
    path: store_test.go
  - {good: 'func TestMain(m *testing.M) { os.Setenv("TZ", "UTC") }', path: store_test.go}
