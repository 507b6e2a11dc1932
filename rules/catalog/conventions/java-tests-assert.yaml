version: 1
id: java-tests-assert
summary: Give each test an assertion.
why: A test that asserts nothing passes whatever the code returns.
advice: Assert the result, or verify the call that was expected.
severity: warning
rule:
  language: java
  pattern: '@Test void $name($*_) { $*body }'
  # A call with no receiver may be a helper that asserts.
  lacks: ['@Disabled', '@Disabled($*_)', '@Ignore', '@Ignore($*_)']
  where: body.text != "" && not (body.text matches `(?i)assert|verif|expect|check|should|validat|fail|await|\.then\w*\(|(^|[;{}=])\s*\w+\(`)
examples:
  - bad: 'class StoreTest { @Test void opens() { store.open(); } }'
    good: 'class StoreTest { @Test void opens() { assertTrue(store.open()); } }'
    path: StoreTest.java
  - {good: 'class StoreTest { @Test void opens() { roundTrip("a"); } }', path: StoreTest.java}
  - {good: 'class StoreTest { @Test(expected = IOException.class) public void opens() { store.open(); } }', path: StoreTest.java}
  - {good: 'class StoreTest { @Test void loads() { } @Test void gets() { client.get("/a").then().statusCode(200); } @Test @Disabled void opens() { store.open(); } }', path: StoreTest.java}
