version: 1
id: java-fluent-asserts
summary: Use AssertJ's assertThat with a dedicated check, such as hasSize, contains or isEmpty.
why: Its failure shows the collection or the text, where a bare comparison shows a number or false.
advice: Pass the object itself to assertThat, and name the check.
severity: note
rule:
  language: java
  pattern:
    - assertEquals($_, $_.size())
    - assertTrue($_.contains($_))
    - assertTrue($_.containsKey($_))
    - assertTrue($_.isEmpty())
    - assertFalse($_.contains($_))
    - assertFalse($_.isEmpty())
    - assertThat($_.size()).isEqualTo($_)
    - assertThat($_.isEmpty()).$_()
    - assertThat($_.contains($_)).$_()
examples:
  - {bad: 'assertEquals(2, items.size());', good: 'assertThat(items).hasSize(2);', path: StoreTest.java}
