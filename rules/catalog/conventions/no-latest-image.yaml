version: 1
id: no-latest-image
summary: Name a version of each container image, not latest or another tag that moves, such as dev.
why: A build from latest cannot be repeated, and breaks on a day when nothing changed.
advice: Pin a stable version tag or a digest.
severity: warning
paths: ['**/Dockerfile*', '**/*.Dockerfile', '**/*.{yml,yaml}']
rule:
  each: line
  forbid: line.text matches `^[ -]*(FROM|image:) .*:(latest|dev|master|main|nightly)(["' ]|$)` && not (line.text contains "default(")
examples:
  - {bad: 'FROM alpine:latest', good: 'FROM alpine:3.20', path: Dockerfile}
  - {bad: '  image: golang:latest', good: '  image: golang:1.24', path: ci.yml}
  - {bad: "  image: 'example/store:dev'", good: '  image: example/store:1.2-dev', path: values.yaml}
