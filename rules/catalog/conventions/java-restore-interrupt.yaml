version: 1
id: java-restore-interrupt
summary: Restore the interrupt, or throw it on, after catching an InterruptedException.
why: Catching it clears the flag, and the thread then never learns that it should stop.
advice: Call Thread.currentThread().interrupt().
severity: warning
exclude: [%tests%]
rule:
  language: java
  pattern: 'catch ($type $e) { $*_ }'
  lacks: ['$_.interrupt()', 'throw $e;', 'throw new InterruptedIOException($*_);', '$_ = true;']
  where: type.text matches `\bInterruptedException\b`
examples:
  - bad: 'try { wait(); } catch (InterruptedException e) { LOG.warn("Stopped", e); }'
    good: 'try { wait(); } catch (InterruptedException e) { Thread.currentThread().interrupt(); }'
    path: Store.java
  - {good: 'try { wait(); } catch (InterruptedException e) { interrupted = true; }', path: Store.java}
