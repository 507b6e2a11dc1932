version: 1
id: java-no-nested-try
summary: Extract a nested try block into a method of its own.
why: It is hard to see which handler takes which exception.
advice: Move the inner try into a method.
severity: note
rule:
  language: java
  pattern: 'try { $*_ } catch ($*_) { $*_ }'
  inside: 'try { $*_ }'
  not_inside: ['$_ -> { $*_ }', '($*_) -> { $*_ }', 'new $_($*_) { $*_ }']
examples:
  - bad: 'try { try { open(); } catch (IOException e) { retry(); } } catch (StoreException e) { close(); }'
    good: 'try { openOrRetry(); } catch (StoreException e) { close(); }'
    path: Store.java
