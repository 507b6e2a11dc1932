version: 1
id: python-assert-raises-context
summary: Use assertRaises as a context manager.
why: The call under test then reads as a call.
advice: Write "with self.assertRaises(Error):".
severity: note
rule:
  language: python
  pattern: self.assertRaises($_, $call, $*_)
  where: call.kind != "keyword_argument"
examples:
  - bad: self.assertRaises(KeyError, store.load, 'a')
    path: test_store.py
    good: |
      with self.assertRaises(KeyError):
          store.load('a')
