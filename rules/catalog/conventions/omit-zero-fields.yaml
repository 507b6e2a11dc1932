version: 1
id: omit-zero-fields
summary: Leave fields that have their zero value out of a struct literal.
why: The fields that are left are the ones that matter.
advice: Remove the field, or say in a comment why it is spelled out.
severity: note
exclude: ['**/*_test.go']
rule: {analyzer: zerofields}
examples:
  - bad: 'func newUser() user { return user{name: "guest", admin: false} }; type user struct { name string; admin bool }'
    good: 'func newUser() user { return user{name: "guest"} }; type user struct { name string; admin bool }'
  - good: 'func counts() map[string]int { return map[string]int{"errors": 0} }'
