version: 1
id: go-mod-no-replace
summary: Do not add replace directives to go.mod.
why: They are ignored by modules that depend on this one, and make go install refuse it.
advice: Get the fix into the dependency, or require the fork under its own path.
paths: [go.mod]
rule:
  each: line
  forbid: line.text matches `^[^/]*[^ /][^ ]* ([^ ]+ )?=> ` && not (line.text matches `^[ \t]*//`)
examples:
  - {bad: replace example.com/lib => example.com/fork v1.2.0, good: require example.com/fork v1.2.0, path: go.mod}
  - {bad: "\texample.com/lib v1.0.0 => ./lib", good: // example.com/lib => ./lib, path: go.mod}
