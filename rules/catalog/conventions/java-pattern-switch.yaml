version: 1
id: java-pattern-switch
summary: Use a switch with type patterns instead of an if/else cascade of instanceof tests.
why: The cases then stand in a column, and the compiler can tell when one is missing.
advice: Write a switch on that value. It needs Java 21, and a case for null if the value may be null.
severity: note
rule:
  language: java
  pattern:
    - 'if ($x instanceof $_ $_) $_ else if ($x instanceof $_ $_) $_ else $*rest'
    - 'if ($x instanceof $_) $_ else if ($x instanceof $_) $_ else $*rest'
  # A cascade is reported once, at its first test.
  not_inside: ['if ($x instanceof $_ $_) $_ else $_', 'if ($x instanceof $_) $_ else $_']
  where: options.branches <= 2 || rest.text startsWith "if (" + x.text + " instanceof "
  options: {branches: 3}
examples:
  - bad: 'if (item instanceof Box b) { open(b); } else if (item instanceof Bag b) { untie(b); } else if (item instanceof Can c) { cut(c); }'
    good: 'if (item instanceof Box b) { open(b); } else if (owner instanceof Shop s) { ask(s); }'
    path: Store.java
  - {good: 'if (item instanceof Box b) { open(b); } else if (item instanceof Bag b) { untie(b); } else { item = unwrap(item); if (item instanceof Can c) { cut(c); } }', path: Store.java}
