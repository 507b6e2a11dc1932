version: 1
id: jsx-translate-text
summary: Translate the text that users see with i18n instead of hard-coding it in JSX.
why: Text in the markup stays English in every language.
advice: Move the text to the messages, and look it up by its key.
severity: note
paths: ['**/*.{jsx,tsx}']
exclude: [%tests%]
rule:
  each: line
  when: line.code matches `[<=]` # Markup inside a comment has neither.
  forbid: >-
    line.text matches `<\w[^<>]*> *[A-Z][a-z]+[\w ,.:!?]*</|\s(label|title|placeholder|alt|aria-label)="[A-Z][a-z]+`
    && not (line.text matches `<(Trans|code|kbd|pre)\b|^\s*(//|\{?/?\*)`)
examples:
  - {bad: '<h1>Open orders</h1>', good: '<h1>{t("orders.open")}</h1>', path: App.jsx}
  - {good: '<Trans>Open orders</Trans>', path: App.jsx}
  - {good: "<p>\n  {/*\n  <Button title=\"Edit\">\n  </Button> */}\n</p>\n", path: App.jsx}
