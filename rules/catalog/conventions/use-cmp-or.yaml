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
  # cmp.Or always evaluates the default, and a chain of fields may pass through nil.
  where: fallback.kind in ["BasicLit", "Ident", "SelectorExpr"] && not (fallback.text matches `\..*\.` && fallback.kind == "SelectorExpr")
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
  - good: func hostOf(host string, r *http.Request) string { if host == "" { host = r.URL.Host }; return host }
