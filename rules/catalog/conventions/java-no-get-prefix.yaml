version: 1
id: java-no-get-prefix
summary: Name an accessor after its property, without a "get" prefix.
why: Records and most newer interfaces do the same.
advice: Drop the prefix.
severity: note
paths: ['**/*.java']
rule:
  each: line
  when: line.number > 1 && line.code contains " get"
  forbid: >-
    line.code matches `^\s*([@\w.<>\[\]?,]+ )*[\w.]*([A-Z]\w*|int|long|boolean|double|>|\]) get[A-Z]\w*\(`
    && not (line.code matches `@Override|^\s*return ` || split(file.content, "\n")[line.number - 2] contains "@Override")
examples:
  - bad: "class Store {\n    public int getSize() { return size; }\n}"
    path: Store.java
    good: "class Store {\n    public int size() { return size; }\n}"
