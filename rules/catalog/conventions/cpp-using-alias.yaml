version: 1
id: cpp-using-alias
summary: Declare an alias with using, not typedef.
why: The new name comes first, and the form works for templates too.
advice: Write using Name = Type.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  forbid: line.code matches `^\s*typedef `
examples:
  - {bad: 'typedef int Id;', good: 'using Id = int;', path: store.hpp}
