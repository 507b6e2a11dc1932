version: 1
id: java-collection-factories
summary: Use List.of(), Set.of() and Map.of() instead of Collections helpers, Arrays.asList or Guava.
why: They are in the standard library, and shorter.
advice: Use the factory, unless the collection must hold null or be changed.
severity: note
rule:
  language: java
  pattern:
    - Collections.emptyList()
    - Collections.emptySet()
    - Collections.emptyMap()
    - Collections.singletonList($_)
    - Collections.singleton($_)
    - Collections.singletonMap($_, $_)
    - Arrays.asList($_, $_, $*_)
    - ImmutableList.of($*_)
    - 'ImmutableSet.of($*_)'
    - 'ImmutableMap.of($*_)'
    - 'Arrays.asList()'
    - 'Arrays.asList("$_")'
    - 'Arrays.asList(new $_($*_))'
    - 'Collections.EMPTY_LIST'
    - 'Collections.EMPTY_SET'
    - 'Collections.EMPTY_MAP'
  lacks: 'null'
examples:
  - bad: List<String> names = Collections.singletonList(name);
    path: Store.java
    good: List<String> names = List.of(name);
  - good: List<String> names = Arrays.asList(array);
    path: Store.java
  - good: 'List<String> names = Arrays.asList("a", null);'
    path: Store.java
  - {bad: 'List<String> names = Arrays.asList("a");', path: Store.java}
  - {bad: 'Set<String> names = Collections.EMPTY_SET;', path: Store.java}
