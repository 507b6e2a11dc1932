version: 1
id: vue-translate-text
summary: Translate the text that users see with i18n, such as $t(), instead of hard-coding it in a template or component.
why: A hardcoded string has no translation, and stays in English in every locale.
advice: Move the text to the locale file, such as en.json, and refer to its key.
severity: warning
paths: ['**/*.{vue,html}']
exclude: [%tests%, '**/index.html']
rule:
  each: line
  when: line.text matches `[A-Z][a-z]` && trim(line.code) != ""
  # Text between two tags, in an attribute, on a line of its own, or in a message of the script.
  # A directive such as i18n or translate takes the text of its element for the key. A name such as GitHub has no translation.
  forbid: >-
    let lines = split(file.content, "\n");
    (line.code matches `[\w"'] ?> *[A-Z][a-z]+[\w ,.:!?'-]*</|\s(label|title|placeholder|alt|aria-label|tooltip|description)="[A-Z][a-z]+[^"{|]*"`
    || line.number > 1 && line.code matches `^\s*[A-Z][a-z]+[\w ,.:!?'-]*$` && lines[line.number - 2] matches `(^\s*|[^=\s-]|" /?)>\s*$`
    && not ((findLast(lines[:line.number], # matches `^\s*</?script\b`) ?? "") matches `^\s*<script\b[^<]*$`)
    || file.path endsWith ".vue" && line.code matches `(?i)(toast|notify|message|confirm)(\.\w+)?\(['"]|^\s*(label|title|message|placeholder): ['"]`
    && line.text matches `([Tt]oast|[Nn]otify|\$message|[Cc]onfirm)(\.\w+)?\(['"][A-Z][a-z]+ \w|^\s*(label|title|message|placeholder): ['"][A-Z][a-z]+\b[\w ,:!?]*\.?['"]`)
    && not (capture(join(lines[max(line.number - 8, 0):line.number], " "), `.*(<[A-Za-z].*)`) + line.code matches `<(code|kbd|pre|i18n|translate|Trans)\b|\s(v-)?(i18n|translate)[\s=>-]|\sv-t=`)
    && not (line.code matches `(>|^|=")\s*([A-Z][a-z]+[A-Z]\w*|Ctrl|Alt|Esc)\s*(</|$|")`)
examples:
  - bad: |
      <h1>{{ $t('list.title') }}</h1>
      <button>Add item</button>
    path: List.vue
    good: |
      <h1>{{ $t('list.title') }}</h1>
      <button>{{ $t('list.add') }}</button>
  - bad: "<p class=\"hint\">\n  Nothing here yet\n</p>"
    good: "<p class=\"hint\" i18n>\n  Nothing here yet\n</p>"
    path: list.html
  - bad: "<script>\nshowToast('Saved the list')\n</script>"
    good: "<script>\nshowToast(t('list.saved'))\n// showToast('Saved the list')\n</script>"
    path: List.vue
  - {good: '<kbd>Enter</kbd>', path: List.vue}
  - {good: '<a href="/code">GitHub</a>', path: List.vue}
  - {good: '<p v-t="key">Nothing here</p>', path: List.vue}
  - {good: "<p v-if=\"size >\n  Limit\n\" />\n", path: List.vue}
