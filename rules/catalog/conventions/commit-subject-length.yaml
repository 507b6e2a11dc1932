version: 1
id: commit-subject-length
summary: Keep the subject of a commit short.
why: One-line logs and the forge's lists cut off a long subject.
advice: Say what changes in a few words, and move the rest to the body.
rule:
  each: commit
  when: commit.kind == "normal"
  require: len(commit.subject) <= options.width
  options: {width: 72}
examples:
  - bad: Retry uploads when the storage service answers that it is overloaded, and log each attempt with its delay and its cause
    good: Retry overloaded uploads
  - good: Revert "Retry uploads when the storage service answers that it is overloaded, and log each attempt"
