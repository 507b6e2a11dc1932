version: 1
id: python-log-exception
summary: In an except block, log with exception() instead of error(), so that the traceback is kept.
why: The message alone does not say where it failed.
advice: Call exception().
severity: note
rule:
  language: python
  pattern: $log.error($*_)
  inside: "except $*_:\n    $*body"
  lacks: [exc_info=$_, traceback.$_]
  not_followed_by: [raise, raise $_, raise $_ from $_]
  # A function that the block only defines runs later.
  where: not (body.text contains "def " + fn.name + "(") && log.text matches `(?i)(^|[._])log(ger|ging)?$`
examples:
  - bad: "try:\n    load()\nexcept OSError:\n    LOG.error('Cannot load')"
    good: "try:\n    load()\nexcept OSError:\n    LOG.exception('Cannot load')"
    path: store.py
  - good: |
      try:
          from fast import load
      except ImportError:
          def load():
              LOG.error('Cannot load')
    path: store.py
