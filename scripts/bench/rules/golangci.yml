version: "2"
linters:
  default: none
  enable: [gocritic]
  settings:
    gocritic:
      disable-all: true
      enabled-checks: [ruleguard]
      settings:
        ruleguard:
          failOn: all
          rules: ${base-path}/.bench/rules.go
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false
