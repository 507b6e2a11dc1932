version: 1
id: java-specific-catch
summary: Catch the specific exception, not Exception, RuntimeException or Throwable.
why: A broad handler also hides bugs such as a null pointer.
advice: Name the exceptions that the block can throw.
severity: warning
paths: ['**/*.java']
exclude: [%tests%]
rule:
  each: line
  when: line.text contains "catch"
  forbid: line.code matches `\bcatch ?\((final )?(Exception|RuntimeException|Throwable) `
examples:
  - bad: '} catch (final Exception e) {'
    path: Store.java
    good: '} catch (final IOException e) {'
