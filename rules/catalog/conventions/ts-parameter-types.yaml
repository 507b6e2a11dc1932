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
  # A method of an object may be typed by that object, but one of a class never is.
  forbid: >-
    line.code matches `^((export )?(async )?function |\s+(public|protected|private) (static |async )*)\w+\(([^()<{\[]*, )?\w+(, [^()]*)?\)(: [^=;]+)? ?\{\s*$`
    || line.code matches `^(\t|  |    )(static |async )*\w+\(([^()<{\[]*, )?\w+(, [^()]*)?\)(: [^=;]+)? ?\{\s*$`
    && not (line.code matches `\b(if|for|while|switch|catch|function|with)\(`)
    && (let margin = capture(line.text, `^\s*`);
    (findLast(split(file.content, "\n")[:line.number], trim(#) != "" && not (# startsWith margin)) ?? "") matches `^(export )?(default |abstract )*class `)
examples:
  - {bad: 'export function open(path) {', good: 'export function open(path: string) {', path: store.ts}
  - {bad: "class Store {\n  load(id) {\n  }\n}", good: "const store: Store = {\n  load(id) {\n  },\n}", path: store.ts}
  - {good: 'function open(sizes: Map<string, number>) {', path: store.ts}
  - {good: '    async load(id) {', path: plugin.ts}
  - {good: 'function open(sizes: [a, b, c]) {', path: store.ts}
