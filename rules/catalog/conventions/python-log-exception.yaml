version: 1
id: python-log-exception
summary: In an except block, log with exception() instead of error(), so that the traceback is kept.
why: The message alone does not say where it failed.
advice: Call exception().
severity: note
rule:
  language: python
  pattern: $log.error($*_)
  inside: "except $*_:\n    $*_"
  lacks: [exc_info=$_, traceback.$_]
  not_followed_by: [raise, raise $_, raise $_ from $_]
  where: log.text matches `(?i)(^|[._])log(ger|ging)?$`
examples:
  - bad: "try:\n    load()\nexcept OSError:\n    LOG.error('Cannot load')"
    good: "try:\n    load()\nexcept OSError:\n    LOG.exception('Cannot load')"
    path: store.py
