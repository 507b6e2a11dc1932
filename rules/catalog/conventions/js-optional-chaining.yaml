version: 1
id: js-optional-chaining
summary: Use optional chaining, a?.b, instead of a && a.b.
why: It names the object once.
advice: Write ?. and drop the test.
severity: note
rule:
  language: [javascript, typescript]
  pattern:
    - $a && $a.$_
    - $a && $a.$_($*_)
    - '$a ? $a.$_ : undefined'
examples:
  - bad: const name = item && item.name
    path: store.js
    good: const name = item?.name
