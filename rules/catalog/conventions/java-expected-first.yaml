version: 1
id: java-expected-first
summary: Pass the arguments of assertEquals in order, the expected value first and the actual one second.
why: Swapped, the failure says the opposite of what happened.
advice: Swap the arguments.
severity: warning
rule:
  language: java
  pattern:
    - assertEquals($actual, $expected)
    - Assert.assertEquals($actual, $expected)
    - Assertions.assertEquals($actual, $expected)
  where: actual.kind == "method_invocation" && expected.kind in ["string_literal", "decimal_integer_literal"] && not (file.content contains "org.testng")
examples:
  - bad: assertEquals(store.size(), 3);
    path: StoreTest.java
    good: assertEquals(3, store.size());
