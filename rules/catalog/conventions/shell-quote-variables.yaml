version: 1
id: shell-quote-variables
summary: Quote each variable that is an argument of a shell command.
why: An unquoted value is split at spaces, and its globs are expanded.
advice: Put double quotes around it.
severity: note
paths: ['**/*.{sh,bash}']
rule:
  each: line
  when: line.code contains "$" && not (line.code matches `\[\[|\(\(|^\s*(for|case|echo) `)
  forbid: line.code matches `^\s*[^\s=]+ (.* )?[\w./-]*\$\{?[A-Za-z_1-9]`
examples:
  - {bad: rm $name, good: rm "$name", path: run.sh}
  - {good: copy=$name, path: run.sh}
