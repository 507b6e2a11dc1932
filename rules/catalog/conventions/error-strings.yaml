version: 1
id: error-strings
summary: Start an error's text in lower case, and end it without punctuation.
why: It is usually printed in the middle of a longer message.
advice: Lower the first letter, unless it starts a name, and drop the final period.
severity: warning
exclude: ['**/*_test.go']
rule:
  analyzer: stringshape
  options:
    call: ^(errors\.New|fmt\.Errorf)$
    argument: 1
    forbid: '^(Failed|Unable|Cannot|Could|Couldn''t|Can''t|Error|Invalid|Unknown|Unexpected|Unsupported|Missing|Expected|No|Not|The) |[^.][.!]$|\n$'
    problem: starts with a capital or ends with punctuation
examples:
  - {bad: 'err := errors.New("Failed to connect")', good: 'err := errors.New("failed to connect")'}
  - {bad: 'err := fmt.Errorf("no user %q.", name)', good: 'err := errors.New("Docker is not running")'}
