version: 1
id: java-expected-first
summary: Pass the arguments of assertEquals in order, the expected value first and the actual one second.
why: Swapped, the failure says the opposite of what happened.
advice: Swap the arguments.
severity: warning
rule:
  language: java
  pattern:
    - $check($actual, $expected)
    - $_.$check($actual, $expected)
  # assertNotEquals(item, "text") tests item's equals(), and assertEquals(Size.of(1), ONE) tests the constant.
  where: >-
    check.text in ["assertEquals", "assertNotEquals", "assertSame", "assertArrayEquals"] && not (file.content contains "org.testng")
    && not (actual.text matches `(?i)expect`)
    && (actual.kind == "method_invocation" || actual.kind == "identifier" && actual.text matches `^[a-z]` && check.text != "assertNotEquals")
    && (expected.kind matches `^(string|character|\w+_integer|\w+_point)_literal$` && not (check.text == "assertNotEquals" && expected.kind == "string_literal")
    || expected.text matches `^(-\d+|expected\w*)$`
    || expected.text matches `^([A-Z]\w*\.)*[A-Z][A-Z\d_]+$` && actual.text matches `^[a-z]\w*\.` && check.text != "assertNotEquals")
examples:
  - bad: assertEquals(store.size(), 3);
    path: StoreTest.java
    good: assertEquals(3, store.size());
  - {bad: 'assertNotEquals(store.hashCode(), 0);', good: 'assertNotEquals(store, "text");', path: StoreTest.java}
  - {bad: 'assertEquals(store.state(), State.OPEN);', good: 'assertEquals(Size.of(1), Size.ONE);', path: StoreTest.java}
  - {bad: 'Assert.assertEquals(names, expectedNames);', good: 'assertEquals(expectedSize, LIMIT);', path: StoreTest.java}
