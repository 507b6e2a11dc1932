version: 1
id: vendor-with-go-mod
summary: Do not edit vendored code by hand.
why: The next go mod vendor silently undoes the edit.
advice: Change the dependency upstream or in a fork, require that version, and run go mod vendor.
severity: warning
include: [vendored]
rule:
  when: any(files, glob(.path, "**/vendor/**/*.go"))
  require: any(files, glob(.path, "**/{go.mod,vendor/modules.txt}"))
examples:
  - bad: {files: {vendor/example.com/lib/lib.go: package lib}}
    good: {files: {vendor/example.com/lib/lib.go: package lib, vendor/modules.txt: '# example.com/lib v1.2.0'}}
