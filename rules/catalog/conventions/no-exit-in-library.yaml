version: 1
id: no-exit-in-library
summary: End the program only from package main.
why: os.Exit and log.Fatal skip deferred calls, and leave the caller no way to handle the failure or to test it.
advice: Return an error.
severity: warning
exclude: ['cmd/**', '**/*_test.go', '**/testdata/**']
rule:
  analyzer: forbiddencall
  options:
    calls: [os.Exit, log.Fatal*]
    skip_main: true
examples:
  - bad: 'func load(err error) { log.Fatalf("load: %v", err) }'
    good: 'func load(err error) error { return fmt.Errorf("load: %w", err) }'
  - good: "package main\n\nimport \"os\"\n\nfunc main() { os.Exit(1) }\n"
