version: 1
id: ts-return-types
summary: Declare the return type of each method and exported function.
why: An inferred type changes with the body, and its callers break instead of the function.
advice: Write the type after the parameters.
severity: note
paths: ['**/*.{ts,tsx}']
exclude: [%tests%]
rule:
  each: line
  # A method whose parameters have no types is typed by the object that it is in.
  forbid: >-
    line.code matches `^(export (async )?function |(\t|  |    )((public|protected|private|static|async) )*)\w+\([^()]*\) ?\{\s*$`
    && not (line.code matches `\b(if|for|while|switch|catch|function|constructor|return)\(`)
    && not (line.code matches `^\s+(async )?\w+\(([^()]*, )?\w+[,)]`)
examples:
  - {bad: 'export function open(path: string) {', good: 'export function open(path: string): Store {', path: store.ts}
  - {bad: '  private close() {', path: store.ts}
  - {good: '  if(open) {', path: store.ts}
  - {good: '  setup(build) {', path: plugin.ts}
