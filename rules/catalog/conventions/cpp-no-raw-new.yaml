version: 1
id: cpp-no-raw-new
summary: Own an object with std::unique_ptr, not with a raw new and delete.
why: Every early return between the two is a leak.
advice: Call std::make_unique.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  forbid: line.code matches `= new \w|^\s*delete(\[\])? \w`
examples:
  - {bad: 'auto* store = new Store();', good: 'auto store = std::make_unique<Store>();', path: store.cpp}
