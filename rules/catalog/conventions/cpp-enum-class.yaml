version: 1
id: cpp-enum-class
summary: Prefer enum class to a plain enum.
why: A plain enum leaks its names into the scope around it, and converts to int unasked.
advice: Write enum class.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  forbid: line.code matches `^\s*enum \w+( ?:[\w :]+)?\s*(\{.*)?$` && not (line.code matches `enum (class|struct)\b`)
examples:
  - {bad: 'enum Color {', good: 'enum class Color {', path: color.hpp}
