version: 1
id: go-mod-no-local-replace
summary: Do not replace a module with a folder outside the repository.
why: The folder exists on one machine only, so the build fails everywhere else.
advice: Remove the directive and require a published version. Use a go.work file for local work.
paths: [go.mod]
rule:
  each: line
  forbid: line.text matches `^[^/].*=> *(\.\.|/|[A-Za-z]:)`
examples:
  - {bad: replace example.com/lib => ../lib, good: replace example.com/lib => ./lib, path: go.mod}
  - {bad: "\texample.com/lib => /home/dev/lib", good: replace example.com/lib => example.com/fork v1.2.0, path: go.mod}
  - {bad: replace example.com/lib => .., path: go.mod}
