version: 1
id: java-specific-asserts
summary: Use the specific assertion, such as assertEquals, assertTrue, assertFalse, assertNull or assertInstanceOf.
why: Its failure shows the values, where assertTrue says only that something was false.
advice: Use the assertion that names the comparison.
severity: note
rule:
  language: java
  pattern:
    - assertTrue($_ instanceof $_)
    - assertTrue($_ == $_)
    - assertTrue($_.equals($_))
    - assertTrue(!$_)
    - assertThat($_, instanceOf($_))
    - assertThat($_, $_.instanceOf($_))
    - assertThat($_, is(instanceOf($_)))
    - assertFalse($_ == $_)
    - assertFalse($_ != $_)
    - assertFalse(!$_)
    - assertEquals(null, $_)
    - assertEquals($_, null)
    - assertNotEquals(null, $_)
    - assertEquals(true, $_)
    - assertEquals(false, $_)
    - assertEquals($_, true)
    - assertEquals($_, false)
    - 'assertTrue($_ != $_)'
    - 'assertFalse($_.equals($_))'
    - 'assertTrue("$_", $_.equals($_))'
    - 'assertTrue($_.equals($_), "$_")'
    - 'assertTrue("$_", $_ == $_)'
    - 'assertTrue($_ == $_, "$_")'
    - 'assertEquals("$_", true, $_)'
    - 'assertEquals("$_", false, $_)'
    - 'assertEquals("$_", null, $_)'
    - '$_.assertFalse($_.equals($_))'
    - '$_.assertNotEquals(null, $_)'
    - $_.assertTrue($_ instanceof $_)
    - $_.assertTrue($_ == $_)
    - $_.assertTrue($_.equals($_))
    - $_.assertTrue($_ != null)
    - $_.assertTrue(!$_)
    - $_.assertFalse($_ == $_)
    - $_.assertEquals(null, $_)
    - $_.assertEquals($_, null)
    - $_.assertEquals(true, $_)
    - $_.assertEquals(false, $_)
    - $_.assertEquals($_, true)
    - $_.assertEquals($_, false)
  # This is how a test reaches the branch of equals() for null.
  lacks: $_.equals(null)
  # A value from a map may be an Object, which assertTrue and assertFalse do not take.
  not_inside:
    - assertEquals(true, $_.get($_));
    - assertEquals(false, $_.get($_));
    - assertEquals($_.get($_), true);
    - assertEquals($_.get($_), false);
    - assertEquals("$_", true, $_.get($_));
    - assertEquals("$_", false, $_.get($_));
    - $_.assertEquals(true, $_.get($_));
    - $_.assertEquals(false, $_.get($_));
    - $_.assertEquals($_.get($_), true);
    - $_.assertEquals($_.get($_), false);
examples:
  - bad: assertTrue(store.size() == 3);
    path: StoreTest.java
    good: assertEquals(3, store.size());
  - {bad: 'assertFalse(store == null);', good: 'assertNotNull(store);', path: StoreTest.java}
  - {bad: 'Assert.assertEquals(store.owner(), null);', good: 'assertNotEquals(store, null);', path: StoreTest.java}
  - {bad: 'assertFalse(store.equals(other));', good: 'assertFalse(store.equals(null));', path: StoreTest.java}
  - {bad: 'assertEquals("open", true, store.isOpen());', path: StoreTest.java}
  - {good: 'assertEquals(false, settings.get("open"));', path: Store.java}
