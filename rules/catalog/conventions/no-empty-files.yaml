version: 1
id: no-empty-files
summary: Do not add an empty file.
why: A reader opens it for nothing, and cannot tell if something was lost.
advice: Delete it until it has something to hold.
severity: note
paths: ['**/*.{%code%,css,scss,html,md,rst,yml,yaml}']
exclude: [%tests%, '**/__init__.py']
rule:
  each: file
  forbid: file.status == "added" && trim(file.content) == ""
examples:
  - {bad: {files: {store.css: "\n"}}, good: {files: {store.css: "a { color: red; }\n"}}}
