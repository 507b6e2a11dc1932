version: 1
id: ts-parameter-types
summary: Declare the type of each parameter of a method or function.
why: A parameter with no type is any, and nothing that is done with it is checked.
advice: Write the type after the name.
severity: note
paths: ['**/*.{ts,tsx}']
exclude: [%tests%]
rule:
  each: line
  forbid: >-
    line.code matches `^((export )?(async )?function |\s+(public|protected|private) (static |async )*)\w+\(([^()<{\[]*, )?\w+(, [^()]*)?\)(: [^=;]+)? ?\{\s*$`
examples:
  - {bad: 'export function open(path) {', good: 'export function open(path: string) {', path: store.ts}
  - {good: 'function open(sizes: Map<string, number>) {', path: store.ts}
  - {good: '    async load(id) {', path: plugin.ts}
  - {good: 'function open(sizes: [a, b, c]) {', path: store.ts}
