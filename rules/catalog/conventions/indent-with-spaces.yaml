version: 1
id: indent-with-spaces
summary: Indent with spaces, not tabs.
why: A tab has a different width in each editor and in the review tool.
advice: Replace the tabs with spaces.
severity: warning
paths: ['**/*.{%python%,%script%,%java%,%cpp%,c,%rust%,%ruby%,sh,bash,yaml,yml,xml,rst,json,scss,proto,kt,kts,scala,groovy,gradle,cs,swift,dart,php,lua}']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: 'line.text contains " " || line.text contains "\t"'
  # Only indentation, or with anywhere any tab outside a string.
  forbid: line.code matches `^ *\t` || options.anywhere && line.code contains "\t"
  options: {anywhere: false}
examples:
  - bad: '	return total'
    path: store.py
    good: '    return total'
  - {bad: "\tclose()", good: "val row = \"\"\"\n\ta\n\"\"\"", path: Store.kt}
