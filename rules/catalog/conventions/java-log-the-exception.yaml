version: 1
id: java-log-the-exception
summary: Pass the exception itself to the logger, not only its message.
why: The stack trace and the cause are otherwise lost.
advice: Give the exception as the last argument.
severity: note
rule:
  language: java
  pattern: $log.$level($*args)
  inside: catch ($_ $e) { $*_ }
  not_followed_by: ['throw $_;', '$log.$_($*_, $e)']
  where: >-
    log.text matches `(?i)^log(ger)?$` && (level.text in ["warn", "error"] || level.text in ["debug", "info"] && args.text matches `\b` + e.text + `\.(getMessage|toString)\(`)
    && not (e.text startsWith "ignore") && not (args.text matches `(^|[,(])\s*` + e.text + `\s*($|[,)])`)
examples:
  - bad: 'try { load(); } catch (IOException e) { LOG.error("Cannot load: {}", e.getMessage()); }'
    path: Store.java
    good: try { load(); } catch (IOException e) { LOG.error("Cannot load", e); }
  - bad: 'try { load(); } catch (IOException e) { LOG.debug(e.toString()); }'
    good: 'try { load(); } catch (IOException e) { LOG.debug("No file yet"); }'
    path: Store.java
