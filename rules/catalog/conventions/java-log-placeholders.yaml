version: 1
id: java-log-placeholders
summary: Pass values to the logger with {} placeholders instead of concatenating or formatting the message.
why: The message is then built only if it is logged, and tools can group it by its template.
advice: Write LOG.info("Stored {}", name).
severity: warning
rule:
  language: java
  pattern: $log.$level($message, $*_)
  # The loggers of the JDK, Commons Logging, JBoss and Log4j 1 have no {} placeholders.
  where: >-
    log.text matches `(?i)^log(ger)?$` && level.text in ["trace", "debug", "info", "warn", "error"]
    && substitute(message.text, `"([^"\\]|\\.)*"`, `""`) matches `^String\.format\(|^""\.formatted\(|^(\w+\s*\+\s*)*(""\s*\+\s*)+([a-z]|[A-Z]\w*\.\w+\()|^([A-Z][A-Z\d_]+\s*\+\s*)+[a-z]|^[a-z]\w*\.\w+\(\)\s*\+\s*""`
    && not (log.text in captureAll(file.content, `\bjava\.util\.logging\.Logger\s+(\w+)`))
    && (file.content matches `slf4j|Slf4j|\.logging\.log4j\.` || not (file.content matches `import (java\.util\.logging|org\.apache\.(commons\.logging|log4j)|org\.jboss\.logging)\.`))
examples:
  - bad: LOG.info("Stored " + name);
    path: Store.java
    good: LOG.info("Stored {}", name);
  - good: LOG.info("Stored {} " + "at last", name);
    path: Store.java
  - good: |
      import java.util.logging.Logger;

      class Store { void put(Logger log) { log.info("Stored " + name); } }
    path: Store.java
  - good: 'void put(java.util.logging.Logger logger) { logger.info("Stored " + name); }'
    path: Store.java
  - {bad: 'LOG.info("Stored " + "at last " + Arrays.toString(names));', good: 'LOG.info(PREFIX + "Stored {}", name);', path: Store.java}
  - {bad: 'LOG.info("Stored %s".formatted(name));', path: Store.java}
  - {bad: 'LOG.warn(CANNOT_STORE + item.name(), e);', good: 'LOG.warn(CANNOT_STORE + SUFFIX, name);', path: Store.java}
