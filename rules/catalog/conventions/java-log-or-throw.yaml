version: 1
id: java-log-or-throw
summary: Log an exception or throw it, not both.
why: Whoever catches it logs it again, and the log shows double.
advice: Drop the log line, and put what it said in the exception.
severity: note
rule:
  language: java
  pattern: $log.$level($*_); throw $_;
  where: log.text matches `(?i)^log(ger)?$` && level.text in ["warn", "error"]
examples:
  - bad: 'try { load(); } catch (IOException e) { LOG.error("Cannot load", e); throw new StoreException(e); }'
    good: 'try { load(); } catch (IOException e) { throw new StoreException("Cannot load", e); }'
    path: Store.java
