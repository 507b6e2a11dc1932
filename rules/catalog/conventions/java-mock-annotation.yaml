version: 1
id: java-mock-annotation
summary: Declare a mock that is a field with the @Mock annotation instead of calling mock().
why: The annotation is shorter, names the mock in failures, and gives each test a fresh one.
advice: Annotate the field, and run the test with Mockito's extension.
severity: note
paths: ['**/*.java']
rule:
  each: line
  forbid: line.code matches `^\s*(private|protected) (final )?[\w<>?, ]+ \w+ = (Mockito\.)?mock\(\w+\.class\);`
examples:
  - {bad: 'private Cache cache = mock(Cache.class);', good: '@Mock private Cache cache;', path: StoreTest.java}
