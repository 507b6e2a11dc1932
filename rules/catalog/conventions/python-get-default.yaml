version: 1
id: python-get-default
summary: Do not pass None as the default of dict.get(); it is the default already.
why: The argument suggests a choice that was not made.
advice: Remove it.
severity: note
rule:
  language: python
  pattern: $dict.get($key, None)
  fix: $dict.get($key)
  unsafe_fix: true
examples:
  - bad: size = sizes.get('a', None)
    path: store.py
    good: size = sizes.get('a')
