version: 1
id: shell-exit-on-error
summary: Start each new shell script with set -e, so that it stops at the first error.
why: A script otherwise goes on after a command has failed.
advice: Add "set -e" below the first line.
severity: note
paths: ['**/*.{sh,bash}']
rule:
  each: file
  when: file.status == "added" && file.content startsWith "#!"
  require: file.content matches `(?m)^(set( +[-+]?\w+)* +(-[a-z]*e|-o errexit)|#!.* -[a-z]*e)`
examples:
  - {bad: "#!/bin/sh\nmake", good: "#!/bin/sh\nset -eu\nmake", path: run.sh}
