version: 1
id: license-header
summary: Start each new source file with the licence header.
why: A file that is copied out of the project takes its terms along only if it states them.
advice: Copy the header from a neighbouring file.
paths: ['**/*.{go,c,cc,h,java,js,py,rb,rs,ts}']
exclude: ['**/testdata/**']
rule:
  each: file
  when: file.status == "added" && file.added > 0
  require: file.content matches `^([^\n]*\n){0,12}[^\n]*(` + options.header + ")"
  options: {header: Copyright|SPDX-License-Identifier|Code generated}
examples:
  - bad: "package store\n"
    good: "// Copyright 2024 The Example Authors\n\npackage store\n"
    path: store.go
  - good: {base: {old.py: "x = 1\n"}, files: {old.py: "x = 2\n"}}
