version: 1
id: shell-dollar-parens
summary: Use $(...) for command substitution in shell scripts, not backticks.
why: It nests, and quotes inside it mean what they seem to.
advice: Replace the backticks.
severity: note
paths: ['**/*.{sh,bash}']
rule:
  each: line
  forbid: 'line.code matches "(^|[^\\\\])`"'
examples:
  - {bad: 'now=`date`', good: now=$(date), path: run.sh}
  - {good: '# See `man date`.', path: run.sh}
