version: 1
id: java-static-import-asserts
summary: Import assertions and Mockito's methods statically instead of qualifying them with the class.
why: The class name is noise in every line of a test.
advice: Add a static import.
severity: note
paths: ['**/*.java']
rule:
  each: line
  forbid: line.code matches `(^|[^.\w])(Assert(ions)?\.(assert|fail)\w*|Mockito\.\w+|ArgumentMatchers\.\w+)\(`
examples:
  - {bad: 'Assertions.assertEquals(1, size);', good: 'assertEquals(1, size);', path: StoreTest.java}
