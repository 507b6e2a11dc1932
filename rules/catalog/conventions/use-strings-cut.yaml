version: 1
id: use-strings-cut
summary: Use strings.Cut and CutPrefix instead of splitting or indexing.
why: They say what is meant, allocate nothing, and leave no index to get wrong.
advice: Call strings.Cut, CutPrefix or CutSuffix.
severity: note
rule:
  pattern:
    - strings.Split($_, $_)[0]
    - strings.SplitN($_, $_, 2)
    - 'if strings.HasPrefix($s, $p) { $_ = strings.TrimPrefix($s, $p); $*_ }'
    - 'if strings.HasPrefix($s, $p) { $_ := strings.TrimPrefix($s, $p); $*_ }'
examples:
  - {bad: 'host := strings.Split(address, ":")[0]', good: 'host, _, _ := strings.Cut(address, ":")'}
  - {bad: 'pair := strings.SplitN(line, "=", 2)', good: 'parts := strings.Split(line, ",")'}
