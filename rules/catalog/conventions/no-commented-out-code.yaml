version: 1
id: no-commented-out-code
summary: Delete code instead of commenting it out.
why: It is not compiled, so it rots, and a reader cannot tell whether it matters. Git keeps the old version.
advice: Remove it, or add a TODO that says when it comes back.
severity: warning
exclude: ['**/testdata/**']
rule:
  language: [go, python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: commentedcode
  options: {min_lines: 1}
examples:
  - bad: |
      // total := count(items)
      total := len(items)
    good: |
      // Every item counts, even an empty one.
      total := len(items)
  - good: |
      // TODO: enable once the cache is shared.
      // cache.Warm()
      serve()
  - {bad: "# total = count(items)\ntotal = len(items)\n", good: "# Count them all (even the empty ones).\ntotal = len(items)\n", path: store.py}
  - {bad: "// flush(cache);\nclose();\n", good: "// do nothing;\nclose();\n", path: Store.java}
  - {bad: "// if (cache.isStale()) {\n//     cache.flush();\nclose();\n", good: "// cache.flush(all,\n// which is what the caller did.\nclose();\n", path: Store.java}
  - {bad: "# Warm the cache.\n# rows = store.load()\nserve()\n", good: "# Equivalent to\n# rows = store.load()\nserve()\n", path: store.py}
  - {bad: "// cache.flush();\n// Release the lock.\nclose();\n", good: "// Typical use:\n// cache.flush();\nclose();\n", path: Store.java}
  - {bad: "// std::cerr << size;\nclose();\n", path: store.cpp}
