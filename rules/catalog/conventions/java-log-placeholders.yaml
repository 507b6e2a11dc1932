version: 1
id: java-log-placeholders
summary: Pass values to the logger with {} placeholders instead of concatenating or formatting the message.
why: The message is then built only if it is logged, and tools can group it by its template.
advice: Write LOG.info("Stored {}", name).
severity: warning
rule:
  language: java
  pattern: $log.$level($message, $*_)
  where: log.text matches `(?i)^log(ger)?$` && level.text in ["trace", "debug", "info", "warn", "error"] && message.text matches `^String\.format\(|^"([^"\\]|\\.)*"\s*\+\s*[a-z]`
examples:
  - bad: LOG.info("Stored " + name);
    path: Store.java
    good: LOG.info("Stored {}", name);
  - good: LOG.info("Stored {} " + "at last", name);
    path: Store.java
