version: 1
id: java-fluent-asserts
summary: Use AssertJ's assertThat with a dedicated check, such as hasSize, contains or isEmpty.
why: Its failure shows the collection or the text, where a bare comparison shows a number or false.
advice: Pass the object itself to assertThat, and name the check.
severity: note
rule:
  language: java
  pattern:
    - assertEquals($_, $_.$ask())
    - assertTrue($_.$ask($*_))
    - assertFalse($_.$ask($*_))
    - $_.assertEquals($_, $_.$ask())
    - $_.assertTrue($_.$ask($*_))
    - $_.assertFalse($_.$ask($*_))
    - assertThat($_.$ask($*_))
  where: ask.text in ["size", "isEmpty", "contains", "containsKey", "containsAll", "startsWith", "endsWith", "isPresent", "equals"]
examples:
  - {bad: 'assertEquals(2, items.size());', good: 'assertThat(items).hasSize(2);', path: StoreTest.java}
  - {bad: 'Assert.assertTrue(name.startsWith("a"));', good: 'assertTrue(store.isOpen());', path: StoreTest.java}
  - {bad: 'assertThat(name.equals("a")).isTrue();', good: 'assertThat(name).isEqualTo("a");', path: StoreTest.java}
