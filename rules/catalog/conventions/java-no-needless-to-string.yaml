version: 1
id: java-no-needless-to-string
summary: Do not call toString() on an argument of a log call or in a concatenation.
why: It is called anyway, and only when needed; by hand it also fails on null.
advice: Delete the superfluous call.
severity: note
rule:
  language: java
  pattern: ['$log.$_($_, $*_, $x.toString(), $*_)', '$log + $x.toString()']
  where: log.text matches `(?i)^log(ger)?$|"$` && not (x.text matches `^(e|ex|exc|t|th|err|error|cause|throwable|super|\w*[eE]xception)$`)
examples:
  - {bad: 'LOG.info("Opened {}", path.toString());', good: 'LOG.info("Opened {}", path);', path: Store.java}
  - {bad: 'var text = "Opened " + path.toString();', path: Store.java}
  - {good: 'LOG.info("Failed: {}", e.toString());', path: Store.java}
