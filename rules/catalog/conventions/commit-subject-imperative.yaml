version: 1
id: commit-subject-imperative
summary: 'Write the subject of a commit as a command: "Add", not "Added" or "Adds".'
why: It matches the messages that git writes itself, and says what applying the commit does.
advice: Use the bare verb.
severity: warning
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: 'commit.subject matches `(?i)^([^ :]+: |\[[^\]]+\] )?(` + join(options.stems, "|") + ")(ed|ing) " || commit.subject matches `(?i)^([^ :]+: |\[[^\]]+\] )?(adds|removes|implements|introduces|allows) `'
  options:
    stems: [add, chang, creat, delet, fix, implement, improv, mov, refactor, remov, renam, replac, updat]
examples:
  - {bad: Added retries, good: Add retries}
  - {bad: 'store: fixing a leak', good: 'store: fix a leak'}
