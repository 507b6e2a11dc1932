version: 1
id: title-imperative
summary: 'Write the title as a command: "Add", not "Added" or "Adds".'
why: It matches the messages that git writes itself, and says what applying the change does.
advice: Use the bare verb.
severity: warning
rule:
  forbid: 'title matches `(?i)^([^ :]+: |\[[^\]]+\] )?(` + join(options.stems, "|") + ")(ed|ing) " || title matches `(?i)^([^ :]+: |\[[^\]]+\] )?(adds|removes|implements|introduces|allows) `'
  options:
    stems: [add, chang, creat, delet, fix, implement, improv, mov, refactor, remov, renam, replac, updat]
examples:
  - {bad: Added retries, good: Add retries}
  - {bad: 'store: fixing a leak', good: 'store: fix a leak'}
  - {bad: Removes the old flag, good: Address the leak}
