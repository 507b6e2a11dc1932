version: 1
id: go-sum-with-go-mod
summary: Change go.sum only along with go.mod.
why: On its own, a change to go.sum is a hand edit or a side effect of local tools.
advice: Run go mod tidy, and keep only what it writes.
severity: warning
rule:
  when: any(files, glob(.path, "**/go.sum") && .added > 0)
  require: any(files, glob(.path, "**/go.mod"))
examples:
  - bad: {files: {go.sum: "example.com/lib v1.0.0 h1:x\n"}}
    good: {files: {go.sum: "example.com/lib v1.0.0 h1:x\n", go.mod: "module example.com/app\n"}}
