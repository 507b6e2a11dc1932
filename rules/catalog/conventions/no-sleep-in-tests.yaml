version: 1
id: no-sleep-in-tests
summary: Wait for a condition in a test, not for a length of time.
why: A sleep is too short on a busy machine and too long on every other.
advice: Wait on a channel, poll with a deadline, or use testing/synctest.
severity: warning
paths: ['**/*_test.go']
rule:
  pattern: time.Sleep($_)
  where: not (file.content contains "testing/synctest")
examples:
  - {bad: time.Sleep(time.Second), good: <-done, path: store_test.go}
