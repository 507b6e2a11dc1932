version: 1
id: java-no-return-null
summary: Return an Optional, not null, from a public method that may find nothing.
why: A caller is not told of the null, and meets it far from here.
advice: Return Optional.empty(), or throw.
severity: note
exclude: [%tests%]
rule:
  language: java
  pattern: return null;
  inside: 'public $type $_($*_)'
  not_inside: ['@Override $_ $_($*_)', '@Nullable $_ $_($*_)', '$_ -> { $*_ }', '($*_) -> { $*_ }']
  where: type.text != "Void"
examples:
  - bad: 'class Store { public Item find() { return null; } }'
    good: 'class Store { public Optional<Item> find() { return Optional.empty(); } }'
    path: Store.java
  - {good: 'class Store { @Override public Item find() { return null; } }', path: Store.java}
  - {good: 'class Store { public @Nullable Item find() { return null; } }', path: Store.java}
