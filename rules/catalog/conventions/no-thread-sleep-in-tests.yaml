version: 1
id: no-thread-sleep-in-tests
summary: Wait for a condition in a test instead of sleeping.
why: A sleep is too long on a quick machine, and too short on a busy one.
advice: Poll for the condition with a time limit, or wait on a latch.
severity: warning
paths: [%tests%]
rule:
  each: line
  forbid: line.code matches `\b(Thread\.sleep|TimeUnit\.\w+\.sleep|time\.sleep|this_thread::sleep_for|waitForTimeout)\(`
examples:
  - {bad: 'Thread.sleep(500);', good: 'await().until(store::isOpen);', path: src/test/StoreTest.java}
