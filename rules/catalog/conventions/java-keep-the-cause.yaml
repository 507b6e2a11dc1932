version: 1
id: java-keep-the-cause
summary: Pass the caught exception on as the cause of the one that is thrown.
why: Without it, the stack trace of the real failure is lost.
advice: Add it as the last argument.
severity: note
rule:
  language: java
  pattern: throw new $_($*args);
  inside: catch ($_ $e) { $*_ }
  where: not (e.text in captureAll(substitute(args.text, `\+\s*\w+`, "") + " ", `(\w+(?:\.getCause\(\))?)\s*[^\w.]`)) && not (args.text contains ".getCause()") && not (e.text matches `^(ignored?|_)$`)
examples:
  - bad: 'try { load(); } catch (IOException e) { throw new StoreException(e.getMessage()); }'
    good: 'try { load(); } catch (IOException e) { throw new StoreException("Cannot load", e); }'
    path: Store.java
  - {bad: 'try { load(); } catch (IOException e) { throw new StoreException("Cannot load: " + e); }', path: Store.java}
