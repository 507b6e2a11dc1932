version: 1
id: java-call-once
summary: Store the result of a repeated getter call or lookup in a local variable, and reuse it.
why: With a single access, the value that is used is the one that was checked for null.
advice: Call it once, above the if.
severity: note
exclude: [%tests%]
rule:
  language: java
  pattern:
    - 'if ($call != null) $body else $*_'
    - 'if ($call != null && $body) $_ else $*_'
    - '$call != null ? $body : $_'
    - '$call == null ? $_ : $body'
  # Any call but a getter may change what the next one returns.
  where: >-
    call.text matches `^\w+(\.get\w*\([\w."]*\))+$` && len(split(substitute(" " + body.text, `([^\w.])(\w)`, "${1}§${2}"), substitute("§" + call.text, `([^\w.§])(\w)`, "${1}§${2}"))) > options.repeats
    && not (body.text contains split(call.text, ".")[0] + " = " || call.text matches `\.get(And|Next)`)
    && all(captureAll(body.text, `\b` + split(call.text, ".")[0] + `\.(\w+)\(`), # matches `^(get|is|has|contains|size$|equals$|toString$)`)
  options: {repeats: 2}
examples:
  - bad: 'if (item.getOwner() != null) { greet(item.getOwner()); bill(item.getOwner()); }'
    good: 'var owner = item.getOwner(); if (owner != null) { greet(owner); bill(owner); }'
    path: Store.java
  - {good: 'if (item.getOwner() != null) { greet(item.getOwner()); item.setOwner(next); greet(item.getOwner()); }', path: Store.java}
  - {good: 'if (row.getKey() != null) { show(row.getKey()); row.advance(); show(row.getKey()); }', path: Store.java}
  - {good: 'if (row.getKey() != null) { show(arrow.getKey()); show(arrow.getKey()); }', path: Store.java}
