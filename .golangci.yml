version: "2"
run:
  build-tags: [realtools]
linters:
  default: standard
  enable: [bodyclose, errorlint, misspell, revive, unconvert]
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
