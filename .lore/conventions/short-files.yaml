version: 1
id: short-files
summary: Keep a Go file to one job, in at most 400 lines.
why: A file that is longer usually does two things.
advice: Split it by job, and name each part for its job.
paths: ["**/*.go"]
exclude: ["**/*_test.go", "**/testdata/**"]
rule:
  each: file
  require: len(split(file.content, "\n")) <= 401
examples:
  - good: package short
