version: 1
id: python-lazy-logging
summary: Pass values to a logging call as %s arguments instead of formatting the message with %, format() or an f-string.
why: The message is then built only if it is logged, and tools can group it by its template.
advice: Write LOG.info("stored %s", name).
severity: warning
rule:
  language: python
  pattern: $log.$level($message, $*_)
  where: log.text matches `(?i)(^|[._])log(ger|ging)?$` && level.text in ["debug", "info", "warn", "warning", "error", "exception", "critical"] && message.text matches `(?s)^(f["'].*\{|"[^"]*"\s*(%|\+\s*\w|\.format\()|'[^']*'\s*(%|\+\s*\w|\.format\())`
examples:
  - bad: LOG.info("stored %s" % name)
    path: store.py
    good: LOG.info("stored %s", name)
  - bad: self.logger.debug(f"stored {name}")
    path: store.py
  - good: LOG.info("100% stored")
    path: store.py
