version: 1
id: wait-for-condition
summary: Wait for a condition in a test instead of calling Thread.sleep, time.sleep or waitForTimeout.
why: A sleep is too short on a busy machine and too long on every other.
advice: Poll with a deadline, or mock the clock.
severity: note
paths: ['**/{test,tests,__tests__}/**/*.{%java%,%script%,groovy,kt}', '**/*{Test,Tests,IT}.java', '**/{test_*.py,*_test.py}', '**/*.{test,spec}.{%script%}']
rule:
  each: line
  forbid: line.code matches `\b((Thread\w*|[A-Z]*SECONDS|MINUTES|time)\.sleep|sleepUninterruptibly|waitForTimeout)\(`
examples:
  - {bad: Thread.sleep(500);, good: 'await().until(store::isOpen);', path: src/test/StoreTest.java}
  - {bad: 'ThreadUtils.sleep(500);', good: 'fakeClock.sleep(500);', path: checks/StoreTest.java}
