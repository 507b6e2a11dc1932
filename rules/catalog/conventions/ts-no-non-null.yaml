version: 1
id: ts-no-non-null
summary: Do not silence the compiler with the non-null assertion operator !; handle the missing value.
why: It fails at run time where the compiler would have warned.
advice: Test the value, or use ?. or ??.
severity: note
paths: ['**/*.{ts,tsx,mts,cts}']
exclude: [%tests%]
rule:
  each: line
  forbid: line.code matches `[\w)\]]!(\.\w|\[|[),;]|$)`
examples:
  - {bad: show(user!.name), good: 'show(user?.name)', path: store.ts}
