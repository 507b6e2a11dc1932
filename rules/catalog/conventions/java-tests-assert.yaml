version: 1
id: java-tests-assert
summary: Give each test an assertion.
why: A test that asserts nothing passes whatever the code returns.
advice: Assert the result, or verify the call that was expected.
severity: warning
rule:
  language: java
  pattern: ['@Test void $name($*_) { $*body }', '@ParameterizedTest void $name($*_) { $*body }']
  lacks: ['@Disabled', '@Disabled($*_)', '@Ignore', '@Ignore($*_)']
  # A call with no receiver, or on a class of helpers, may assert, unless it is one of Mockito's stubs.
  where: >-
    body.text != "" && not (substitute(body.text, `\b(mock|spy|when|do(Return|Nothing)|thenReturn)\(`, "(")
    matches `(?im)assert|verif|expect|check|should|validat|fail|await|throw|\.(then|test)\w*\(|(helper|tester|testutils?)\.\w+\(|(^|[;{}=]|->)\s*(super\.|this\.)?\w+\(`)
examples:
  - bad: 'class StoreTest { @Test void opens() { store.open(); } }'
    good: 'class StoreTest { @Test void opens() { assertTrue(store.open()); } }'
    path: StoreTest.java
  - {good: 'class StoreTest { @Test void opens() { roundTrip("a"); } }', path: StoreTest.java}
  - {good: 'class StoreTest { @Test(expected = IOException.class) public void opens() { store.open(); } }', path: StoreTest.java}
  - {good: 'class StoreTest { @Test void loads() { } @Test void gets() { client.get("/a").then().statusCode(200); } @Test @Disabled void opens() { store.open(); } }', path: StoreTest.java}
  - {bad: 'class StoreTest { @Test void opens() { when(disk.ready()).thenReturn(true); store.open(); } }', path: StoreTest.java}
  - {good: 'class StoreTest { @Test void opens() { super.opens(); } @Test void puts() { shared.testPut(); } }', path: StoreTest.java}
  - {good: 'class StoreTest { @Test void serves() { RestCallHelper.execute(session, ENDPOINTS); } }', path: StoreTest.java}
