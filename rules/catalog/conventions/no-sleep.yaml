version: 1
id: no-sleep
summary: Do not wait for a fixed time with sleep; wait for the event, with a timer, a channel or a poll that has a timeout.
why: A sleep blocks, cannot be cancelled, and is either too short or too long.
advice: Wait for the condition itself.
severity: note
exclude: [%tests%, %programs%]
rule:
  language: go
  pattern: time.Sleep($_)
  not_inside: ['for $*_ { $*_ }', 'for $*_ := range $_ { $*_ }', 'for range $_ { $*_ }']
  where: not (fn.name matches `(?i)sleep`)
examples:
  - bad: func wait() { time.Sleep(time.Second) }
    good: func wait(done chan bool) { <-done }
  - good: func wait(ready func() bool) { for !ready() { time.Sleep(time.Second) } }
  - good: func (clock) Sleep(d time.Duration) { time.Sleep(d) }
