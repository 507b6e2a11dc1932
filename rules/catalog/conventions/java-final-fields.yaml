version: 1
id: java-final-fields
summary: Make a private field final when it is assigned only once.
why: A final field is safely published to other threads, and cannot be left unset.
advice: Add final.
severity: warning
rule:
  language: java
  analyzer: neverreassigned
  options: {kinds: [field]}
examples:
  - bad: class Store { private int size; Store(int size) { this.size = size; } }
    path: Store.java
    good: class Store { private final int size; Store(int size) { this.size = size; } }
  - good: class Store { private int size = 1; void grow() { size++; } }
    path: Store.java
  - good: class Store { @Inject private Cache cache = null; }
    path: Store.java
  - good: 'class Store { private int once; private final Runnable r = () -> System.out.println(once); Store() { once = 1; } }'
    path: Store.java
  - good: 'class Store { private int size; Store(int size) { watch(() -> this.size); this.size = size; } }'
    path: Store.java
  - good: 'class Store { private int size; Store(boolean empty) { if (empty) return; size = 1; } }'
    path: Store.java
  - bad: 'class Store { private int size; Store(Store other) { size = other.size + size(); watch(() -> size); } }'
    path: Store.java
