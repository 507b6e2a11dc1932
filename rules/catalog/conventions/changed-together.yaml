version: 1
id: changed-together
summary: When a source changes, update the files that are made from it.
why: Generated files that lag behind their source surprise the next person who regenerates them.
advice: Run the generator, and commit what it writes.
severity: warning
include: [generated]
rule:
  when: any(files, glob(.path, options.source))
  require: any(files, glob(.path, options.companion))
  options: {source: '**/*.proto', companion: '**/*.pb.go'}
examples:
  - bad: {files: {api/store.proto: x}}
    good: {files: {api/store.proto: x, api/store.pb.go: package api}}
  - good: {files: {README.md: x}}
