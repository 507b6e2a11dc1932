version: 1
id: use-any
summary: Write any, not interface{}.
why: It is the same type, and has been the usual spelling since Go 1.18.
advice: Replace it with any, if go.mod asks for Go 1.18 or later.
severity: warning
rule: {pattern: 'interface{}', fix: any}
examples:
  - {bad: 'var fields map[string]interface{}', good: 'var fields map[string]any'}
  - good: type closer interface{ Close() error }
