version: 1
id: java-null-or-empty
summary: Use StringUtils, CollectionUtils or ArrayUtils, with isEmpty, isNotEmpty or isBlank, instead of testing for null and then for empty.
why: The helper names the test, and cannot have its halves swapped.
advice: Call the helper of the library that the project uses.
severity: note
rule:
  language: java
  pattern:
    - $x == null || $x.isEmpty()
    - $x == null || $x.isBlank()
    - $x == null || $x.length() == 0
    - $x == null || $x.size() == 0
    - $x != null && !$x.isEmpty()
    - $x != null && !$x.isBlank()
    - $x != null && $x.length() > 0
    - $x != null && $x.size() > 0
    - '$x == null || $x.trim().isEmpty()'
    - '$x == null || $x.trim().length() == 0'
    - '$x == null || $x.length == 0'
    - '$x == null || $x.equals("")'
    - '$x == null || "".equals($x)'
    - 'null == $x || $x.isEmpty()'
    - '$x != null && !$x.trim().isEmpty()'
    - '$x != null && $x.trim().length() > 0'
    - '$x != null && $x.length > 0'
    - '$x != null && !$x.equals("")'
    - '$x != null && !"".equals($x)'
    - 'null != $x && !$x.isEmpty()'
    - '$_ || $x == null || $x.isEmpty()'
    - '$_ && $x != null && !$x.isEmpty()'
examples:
  - {bad: 'boolean none = name == null || name.isEmpty();', good: 'boolean none = StringUtils.isEmpty(name);', path: Store.java}
  - {bad: 'boolean none = name == null || name.trim().length() == 0;', good: 'boolean none = name == null || title.trim().isEmpty();', path: Store.java}
  - {bad: 'boolean named = open && name != null && !name.isEmpty();', path: Store.java}
