version: 1
id: line-length
summary: Keep lines of code and comments within the project's width.
why: Long lines wrap or scroll in a side-by-side diff.
advice: Break the line. One that holds an address may stay long.
severity: warning
paths: ['**/*.{%code%,kt,kts,scala,groovy,gradle,cs,swift,dart,php,lua}']
exclude: ['**/testdata/**']
rule:
  each: line
  when: not (line.text contains "://" || line.text startsWith "//go:")
  # An import that no semicolon ends cannot be broken.
  require: len(line.text) <= options.width || line.text matches `^(import|package) (static )?[\w.]+$`
  options: {width: 120}
examples:
  - bad: '# Storage is overloaded every morning, and each upload that fails then has to be started again by hand by whoever happens to be on call that day.'
    good: '# Storage is overloaded every morning.'
    path: store.py
  - good: '# See https://example.com/incidents/storage-is-overloaded-every-morning-at-nine-and-uploads-fail-until-somebody-starts-them-again'
    path: store.py
  - good: import org.example.storage.uploads.retries.policies.exponential.configuration.defaults.internal.MorningOverloadRetryPolicyFactory
    path: Store.kt
