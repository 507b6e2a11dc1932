version: 1
id: html-img-alt
summary: Give each image an alt text.
why: A screen reader has nothing else to say.
advice: Add alt, and leave it empty for a decoration.
severity: note
paths: ['**/*.{html,vue,jsx,tsx,svelte}']
exclude: [%tests%]
rule:
  each: line
  when: line.code matches `^\s*(<[^!].*)?<img(\s|$)`
  forbid: >-
    let attributes = capture(join(split(file.content, "\n")[line.number - 1:line.number + 20], " "), `<img\b((?:"[^"]*"|=>|[^>"])*)>`);
    attributes != "" && not (attributes matches `\balt\b|v-bind=|\{\.\.\.`)
examples:
  - {bad: '<img src="logo.svg">', good: "<img\n  src=\"logo.svg\"\n  alt=\"Example\"\n>", path: Logo.vue}
  - good: "<script>const s = '<img src=x>';</script>"
    path: index.html
  - good: |
      <!--
      <img src="logo.svg">
      -->
    path: index.html
