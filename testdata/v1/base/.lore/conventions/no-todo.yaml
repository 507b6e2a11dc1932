id: no-todo
summary: Leave no TODO.
severity: warning
rule: {each: line, forbid: 'line.text contains "TODO"'}
