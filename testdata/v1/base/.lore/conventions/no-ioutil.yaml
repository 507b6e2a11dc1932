version: 1
id: no-ioutil
summary: Use io, not ioutil.
why: ioutil is deprecated.
advice: Call the function of the same name in io.
status: active
severity: error
paths: ["**/*.go"]
exclude: ["**/*_test.go"]
include: [generated, vendored]
allow_ignore: false
rule:
  pattern: [old.ReadAll($r), old.NopCloser($r)]
  imports: {old: io/ioutil}
  where: r.text != "nil"
  fix: [io.ReadAll($r), io.NopCloser($r)]
examples:
  - {bad: ioutil.ReadAll(r), good: io.ReadAll(r), path: read.go}
  - {good: ioutil.ReadAll(nil), dismissed: "https://git.example.com/shop/-/merge_requests/9"}
evidence:
  - {change: 1, thread: t1, url: "https://git.example.com/shop/-/merge_requests/1#note_1", reviewer: reviewer-1, date: "2025-01-06", quote: ioutil is deprecated}
scorecard:
  source: examples
  asked: Is ioutil avoided?
  saw: [diff]
  bad_examples: 1
  good_examples: 2
  dismissals: 3
  comments: 9
  caught: 8
  later_comments: 5
  later_caught: 4
  replayed: 50
  flagged: 6
  on_default_branch: 7
  compared: 20
  disagreements: ["!4: only the rule fires"]
  saved_usd_per_change: 0.002
  may_block: true
