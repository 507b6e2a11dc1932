version: 1
id: title-length
summary: Keep the title short.
why: The title becomes the subject of the merge commit, which logs and lists cut off.
advice: Say what changes in a few words, and move the rest to the description.
rule:
  when: not (title startsWith "Revert ")
  require: len(title) <= options.width
  options: {width: 72}
examples:
  - bad: Retry uploads when the storage service answers that it is overloaded, and log each attempt with its delay and its cause
    good: Retry overloaded uploads
