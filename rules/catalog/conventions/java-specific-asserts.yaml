version: 1
id: java-specific-asserts
summary: Use the specific assertion, such as assertEquals, assertNull or assertInstanceOf.
why: Its failure shows the values, where assertTrue says only that something was false.
advice: Use the assertion that names the comparison.
severity: note
rule:
  language: java
  pattern:
    - assertTrue($_ instanceof $_)
    - assertTrue($_ == $_)
    - assertTrue($_ != null)
    - assertThat($_, instanceOf($_))
    - assertEquals(null, $_)
    - assertEquals(true, $_)
    - assertEquals(false, $_)
examples:
  - bad: assertTrue(store.size() == 3);
    path: StoreTest.java
    good: assertEquals(3, store.size());
