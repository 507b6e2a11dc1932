version: 1
id: ts-no-any
summary: Do not use the type any; write the real type, or unknown.
why: It turns type checking off for all that the value touches.
advice: Name the type, or use unknown and narrow it.
severity: warning
paths: ['**/*.{%typescript%}']
exclude: [%tests%, '**/*.d.ts']
rule:
  each: line
  when: line.text contains "any"
  forbid: 'line.code matches `(: |\bas |<)any\b([^.(]|$)`'
examples:
  - bad: 'function send(item: any) {}'
    path: store.ts
    good: 'function send(item: unknown) {}'
  - good: const text = 'as any' // as any
    path: store.ts
