version: 1
id: java-tests-throw
summary: Let a test declare "throws Exception" instead of listing checked exceptions, or catching them only to fail.
why: The framework reports any exception, and the list changes with the code under test.
advice: Declare "throws Exception".
severity: note
paths: ['**/test/**/*.java']
rule:
  each: line
  when: line.number > 1
  forbid: >-
    line.code matches `\bvoid \w+\(.*\) throws \w+Exception\b` && split(file.content, "\n")[line.number - 2] matches `@(Test|\w+Source|Before\w*|After\w*)\b`
    || line.code matches `^\s*(throw new (AssertionError|RuntimeException|IllegalStateException)|fail)\(` && split(file.content, "\n")[line.number - 2] contains "catch ("
examples:
  - bad: "class StoreTest {\n    @Test\n    void opens() throws IOException {}\n}"
    path: src/test/StoreTest.java
    good: "class StoreTest {\n    @Test\n    void opens() throws Exception {}\n}"
