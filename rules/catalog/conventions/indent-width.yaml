version: 1
id: indent-width
summary: Indent each level of a schema, style sheet or data file by the set number of spaces, two by default.
why: Readers take its structure from its indentation.
advice: Indent the line by one step from the line that opens its block.
severity: note
paths: ['**/*.{json,proto,yang,graphql,css,scss,less,tf,gradle,groovy}']
exclude: ['**/testdata/**']
rule:
  each: line
  when: line.number > 1 && line.text matches `^ +[^\s})\]/*]` && trim(line.code) != ""
  forbid: >-
    let above = split(file.content, "\n")[line.number - 2];
    above matches `^ *[^\s/*(),][^()]*\{\s*$` && len(capture(line.text, `^ *`)) - len(capture(above, `^ *`)) != options.spaces
  options: {spaces: 2}
examples:
  - {bad: "message Item {\n    string name = 1;\n}", good: "message Item {\n  string name = 1;\n}", path: item.proto}
