version: 1
id: no-ioutil
summary: Use io and os, not the deprecated io/ioutil.
why: Since Go 1.16 these functions only call their counterparts in io and os. ReadDir is left out, since os.ReadDir returns another type.
advice: Call the function that does the same job in io or os.
paths: ["**/*.go"]
rule:
  pattern:
    - ioutil.ReadAll
    - ioutil.ReadFile
    - ioutil.WriteFile
    - ioutil.TempDir
    - ioutil.TempFile
    - ioutil.NopCloser
    - ioutil.Discard
  fix:
    - io.ReadAll
    - os.ReadFile
    - os.WriteFile
    - os.MkdirTemp
    - os.CreateTemp
    - io.NopCloser
    - io.Discard
examples:
  - bad: data, err := ioutil.ReadFile(name)
    good: data, err := os.ReadFile(name)
  - bad: log.SetOutput(ioutil.Discard)
    good: log.SetOutput(io.Discard)
