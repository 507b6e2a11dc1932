version: 1
id: use-cmp-or
summary: Use cmp.Or for a value with a default.
why: One expression says what four lines do.
advice: Write x = cmp.Or(value, fallback).
severity: note
rule:
  pattern:
    - 'if $x == "" { $x = $fallback }'
    - 'if $x == 0 { $x = $fallback }'
    - '$x := $fallback; if $y != "" { $x = $y }'
  where: fallback.kind in ["BasicLit", "Ident", "SelectorExpr"]
examples:
  - bad: |
      host := config.Host
      if host == "" {
      	host = "localhost"
      }
    good: host := cmp.Or(config.Host, "localhost")
  - good: |
      host := config.Host
      if host == "" {
      	host = lookUpHost()
      }
