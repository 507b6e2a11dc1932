version: 1
id: cpp-named-casts
summary: Use static_cast and the other named casts, not a C-style cast.
why: A C-style cast also drops const and reinterprets, without saying which.
advice: Write static_cast<T>(value).
severity: note
exclude: ['**/*.h']
rule:
  language: cpp
  pattern: ($type)$_
  where: type.text matches `\*$|^(unsigned|int|long|char|short|float|double|size_t|u?int\d+_t)\b`
examples:
  - bad: int size = (int)total;
    path: store.cc
    good: int size = static_cast<int>(total);
  - good: (void)total;
    path: store.cc
