version: 1
id: java-chain-builders
summary: Chain the setters of a builder in one fluent expression instead of calling them in separate statements.
why: A cascade of calls shows the whole object at once, and often needs no variable.
advice: Chain the calls.
severity: note
rule:
  language: java
  pattern:
    - $_ $builder = new $_($*_); $builder.$set($*args);
    - $_ $builder = $_.builder($*_); $builder.$set($*args);
    - $_ $builder = $_.newBuilder($*_); $builder.$set($*args);
    - $builder.$set($*args); return $builder.build();
  # Not every builder's setters return it, so this one must end in build(), and the file must chain or return a build().
  where: >-
    (set.text matches `^(set|with)[A-Z]` || args.text != "" && not (set.text matches `^(accept|add|put)`) && builder.text in captureAll(file.content, `\b(\w+) = (?:new \w+\.Builder|\w+\.builder)\(`))
    && not (file.content contains "void " + set.text + "(" && file.content matches `\bclass \w*Builder\b`)
    && builder.kind == "identifier" && not (builder.text in captureAll(args.text, `\w+`))
    && builder.text in captureAll(file.content, `\b(\w+)\s*=\s*(?:new\s+[\w.\s]*Builder|[\w.]+\.(?:builder|newBuilder))\(`)
    && builder.text in captureAll(file.content, `\b(\w+)\.build\(\)`)
    && (file.content matches `\)\s*\.build\(\)|\.(builder|newBuilder|Builder)\(` || file.content contains "return " + builder.text + ".build()")
examples:
  - bad: 'var item = new ItemBuilder(); item.setName(name); return item.build();'
    good: 'return new ItemBuilder().setName(name).build();'
    path: Store.java
  - {good: 'var item = new ItemBuilder(); if (named) { item.setName(name); } log(item); return item.build();', path: Store.java}
  - {good: 'var item = new Item(); item.setName(name); item.setSize(1);', path: Store.java}
  - {good: 'class Store { Item make() { var item = new ItemBuilder(); item.setName(name); return item.build(); } static class ItemBuilder { void setName(String name) { } } }', path: Store.java}
