version: 1
id: java-declare-near-use
summary: Declare a local variable close to its first use, after the guard clause or early return that does not need it.
why: A reader must carry it past code that has no use for it, and the object may be created for nothing.
advice: Move the declaration down, to where it is needed.
severity: note
rule:
  language: java
  pattern: '$_ $x = $value; $*between; if ($test) { $*exit }'
  followed_by: $x
  # Only a value that is the same wherever it is made can safely move.
  where: >-
    value.text matches `^(null|true|false|-?[\d.]+[LlDdFf]?|"[^"]*"|new [\w.]*(List|Set|Map|Builder)(<[^()]*>)?\(\))$`
    && exit.text matches `(^|[;}]\s*)(return|throw|continue)\b[^;{}]*;\s*$`
    && not (x.text in captureAll(between.text + " " + test.text + " " + exit.text, `\w+`))
examples:
  - bad: 'void send() { var names = new ArrayList<String>(); if (closed) { return; } fill(names); }'
    good: 'void send() { if (closed) { return; } var names = new ArrayList<String>(); fill(names); }'
    path: Store.java
  - {good: 'List<String> all() { var names = new ArrayList<String>(); if (closed) { return names; } return fill(names); }', path: Store.java}
  - {good: 'void send() { long start = now(); if (!open()) { return; } report(start); }', path: Store.java}
