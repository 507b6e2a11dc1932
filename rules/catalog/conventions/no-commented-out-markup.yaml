version: 1
id: no-commented-out-markup
summary: Delete markup and styles instead of commenting them out.
why: They rot, and a reader cannot tell whether they matter. Git keeps the old version.
advice: Remove them.
severity: warning
paths: ['**/*.{html,vue,svelte,css,scss,less}']
exclude: [%tests%]
rule:
  each: line
  when: line.comment != ""
  # A comment that is a whole tag or a whole declaration, and not a sentence about one.
  forbid: >-
    (line.text matches `^\s*<!--\s*<[A-Za-z][\w-]*((\s.*)?>\s*(-->)?|(\s+[:@\w.-]+="[^"]*")*)\s*$|^\s*<!--\s*<([a-z][\w-]*)>.*</[\w-]+>\s*-->`
    || line.text matches `^\s*(//|/\*)\s*(\$?[a-z][a-z-]*:\s[^;]+;|[.#&][\w:.-][\w\s:.#>,-]*\{)\s*(\*/)?\s*$`
    || line.number > 1 && line.text matches `^\s*<[A-Za-z][\w-]*(\s.*>|>(.*>)?)?\s*$` && trim(line.code) == "" && trim(split(file.content, "\n")[line.number - 2]) == "<!--")
    && not (line.text matches `(?i)^\W*(todo|fixme|note|see|example):`)
examples:
  - {bad: '<!-- <button @click="save">Save</button> -->', good: '<!-- <dialog> is not supported everywhere -->', path: Note.vue}
  - {bad: '  // margin: 0 auto;', good: '  // note: the margin is set by the grid;', path: list.scss}
  - good: |
      <script>
      const sample = `
      <!-- <br> -->
      `
      </script>
    path: Note.vue
  - {bad: "<!-- <Pager\n  :size=\"10\"\n/> -->", path: List.vue}
  - {bad: "<!--\n<p>Saved</p>\n-->", good: "<!--\nUse it as\n<Pager />\n-->", path: List.vue}
  - {bad: "/* .card {\n} */", path: list.css}
