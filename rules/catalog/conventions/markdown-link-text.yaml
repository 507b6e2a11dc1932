version: 1
id: markdown-link-text
summary: Give a link a text that says where it leads, not "here" or "this".
why: Readers skim the links, and a screen reader lists them without their sentences.
advice: Link the words that name the target.
severity: note
paths: ['**/*.{md,mdx}']
rule:
  each: line
  forbid: line.text matches `(?i)\[(click here|here|this|this link|link)\][(\[]`
examples:
  - {bad: 'See [here](install.md).', good: 'See [how to install](install.md).', path: README.md}
