version: 1
id: shell-double-brackets
summary: Use [[ ]] for tests in bash scripts, not [ ].
why: It does not split words or expand globs.
advice: Double the brackets.
severity: note
paths: ['**/*.{sh,bash}']
rule:
  each: line
  when: not (file.content matches `^#! ?/\S*(/| )(sh|dash|ash)\b`)
  forbid: line.code matches `(^\s*|\b(if|elif|while|until) +|(&&|\|\||!) +)\[ `
examples:
  - {bad: 'if [ -z "$name" ]; then exit; fi', good: 'if [[ -z $name ]]; then exit; fi', path: run.sh}
  - {good: "#!/bin/sh\n[ -z \"$name\" ]", path: run.sh}
