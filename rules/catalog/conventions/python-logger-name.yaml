version: 1
id: python-logger-name
summary: Name a module's logger with __name__.
why: A name that is typed out goes stale when the module moves.
advice: Call logging.getLogger(__name__).
severity: note
rule:
  language: python
  pattern: $log = logging.getLogger($name)
  where: >-
    name.kind == "string" && log.text matches `(?i)^_*log(ger)?$`
    && not any([".setLevel(", ".addFilter("], file.content contains log.text + #)
examples:
  - {bad: 'LOG = logging.getLogger("store")', good: 'LOG = logging.getLogger(__name__)', path: store.py}
  - {good: 'logging.getLogger("urllib3").setLevel(logging.ERROR)', path: store.py}
  - {good: "log = logging.getLogger(\"urllib3\")\nlog.setLevel(logging.ERROR)\n", path: store.py}
  - {good: "log = logging.getLogger(\"werkzeug\")\nlog.addFilter(NoHealthChecks())\n", path: store.py}
