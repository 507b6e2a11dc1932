version: 1
id: c-include-guard
summary: 'Protect each header with an include guard or #pragma once.'
why: Included twice, it defines everything twice.
advice: 'Wrap it in #ifndef, #define and #endif.'
severity: warning
paths: ['**/*.{h,hh,hpp,hxx}']
rule:
  each: file
  when: file.content matches `(?m)^(typedef|struct|class|namespace) `
  require: file.content matches `(?m)^# *(pragma once|ifndef |if !defined)`
  only_new: true
examples:
  - bad: struct store { int size; };
    path: store.h
    good: |
      #pragma once
      struct store { int size; };
