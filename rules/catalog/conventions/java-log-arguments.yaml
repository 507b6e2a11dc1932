version: 1
id: java-log-arguments
summary: Give a log message one {} placeholder for each argument, and none for the exception.
why: A missing placeholder drops a value from the log, and an extra one is printed as it stands.
advice: Add or remove a {}. The exception goes last, with no placeholder.
severity: warning
rule:
  language: java
  pattern: $log.$level($message, $*args)
  # Strings and nested calls are taken out of the arguments, so that the commas can be counted.
  # One argument too many may be an exception, and a single one may be an array, unless its type shows.
  where: >-
    log.text matches `(?i)^log(ger)?$` && level.text in ["trace", "debug", "info", "warn", "error"]
    && message.text matches `^("([^"\\]|\\.)*"[\s+]*)+$` && not (message.text matches `\\\{|\{[^}]|%`)
    && (message.text contains "{}" || file.content matches `[Ss]lf4j`)
    && (let plain = substitute(args.text, `"([^"\\]|\\.)*"|'([^'\\]|\\.)'`, "0");
    let flat = reduce(1..4, substitute(#acc, `\([^()]*\)`, "§"), plain);
    let final = trim(last(split(flat, ",")));
    let given = flat == "" ? 0 : len(split(flat, ","));
    let wanted = len(split(message.text, "{}")) - 1;
    let types = final matches `^\w+$` && not (file.content matches `\b` + final + `(, \w+)*\)? ->`)
    ? map(filter(captureAll(file.content, `\b((?:[A-Z]\w*|var|int|long|boolean)(?:<[^;()=]*>)? \w+)\s*[=;:,)]`), # endsWith " " + final), capture(#, `\w+`)) : [];
    let thrown = final matches `^(e|ex|t|err|cause|failure)$` || final in captureAll(file.content, `\bcatch ?\([\w\s.|]+ (\w+)\)`);
    let value = final matches `^\d+$|\.(get\w*(Message|Name|Id)|size|toString)§$` || not thrown && len(types) > 0 && none(types, # matches `Exception|Throwable|Error|Fault|Failure|^(var|Object|.)$`);
    let caught = len(types) > 0 && all(types, # matches `(Exception|Throwable)$`);
    not (flat matches `[(<{/]`) && (given > wanted + 1 || given == wanted + 1 && value || given == wanted && caught
    || given < wanted && (given != 1 || value || caught)))
examples:
  - bad: 'LOG.info("Stored {} in {}", item.getName());'
    good: 'LOG.info("Stored {} in {}", item.getName(), shelf(row, column));'
    path: Store.java
  - bad: 'try { load(); } catch (IOException e) { LOG.error("Cannot load {}: {}", name, e); }'
    good: 'try { load(); } catch (IOException e) { LOG.error("Cannot load {}", name, e); }'
    path: Store.java
  - {good: 'try { load(); } catch (Refused why) { LOG.warn("Cannot load {}", name, why); }', path: Store.java}
  - {bad: 'LOG.info("Stored {}");', good: 'LOG.info("Stored {} in {}", values);', path: Store.java}
  - {bad: 'LOG.info("Stored {}", name, items.size());', good: 'LOG.info("Lost {}", name, result.getCause());', path: Store.java}
