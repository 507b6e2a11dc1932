version: 1
id: js-template-literals
summary: Build a string with a template literal instead of concatenating with +.
why: The text then reads as it will appear.
advice: Write `stored ${name}`.
severity: note
rule:
  language: [javascript, typescript]
  pattern: $a + $b + $c
  where: a.kind == "string" && b.kind != "string" && c.kind == "string" && not (b.text startsWith "`")
examples:
  - bad: const text = 'stored ' + name + '.'
    path: store.js
    good: const text = `stored ${name}.`
