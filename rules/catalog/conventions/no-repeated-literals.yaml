version: 1
id: no-repeated-literals
summary: Extract a string literal that a file repeats into a constant.
why: The copies must change together, and a slip in one is found only when it runs.
advice: Declare a constant, and use it in each place.
severity: note
paths: ['**/*.{%code%}']
exclude: [%tests%]
rule:
  each: line
  when: line.code contains '"' && not (line.code matches "^\\s*(@|#|import\\b|case\\b)|\\b(const|final|constexpr|from|typeof|require)\\b|`")
  # A key of a map or of a log's field is repeated on purpose, and so is the value of a tag's attribute.
  forbid: >-
    any(captureAll(substitute(line.text, `"[^"]*"\s*:|\["[^"]*"\]` + (file.path matches `\.(vue|[jt]sx)$` ? `|\S="[^"]*"` : ""), ""), `"[^"\\]*"`), len(#) > 6 && len(split(file.content, #)) > options.most + 1
    && count(split(file.content, #), not (last(split(#, "\n")) matches `^\s*(//|#|/?\*)`)) > options.most + 1)
  options: {most: 2}
examples:
  - bad: "send(\"orders\");\nwait(\"orders\");\nclose(\"orders\");\n"
    good: "send(ORDERS);\nwait(ORDERS);\nclose(ORDERS);\n"
    path: Store.java
  - {good: "// \"orders\" and \"orders\"\nsend(\"orders\");\na[\"sizes\"] = b[\"sizes\"] + c[\"sizes\"];\n", path: store.js}
  - {good: "<template>\n  <Tag size=\"medium\" />\n  <Tag size=\"medium\" />\n  <Tag size=\"medium\" />\n</template>\n", path: List.vue}
