version: 1
id: js-no-plain-template
summary: Use plain quotes, not backticks, for a string that interpolates nothing.
why: Backticks make a reader look for the placeholder.
advice: Use the project's quotes.
severity: note
paths: ['**/*.{%script%}']
rule:
  each: line
  when: line.text contains "`"
  forbid: line.code matches "[(=,:] ?` +`" && line.text matches "^[^`]*`[^`$'\"\\\\]+`[^`]*$"
examples:
  - bad: send(`stored`)
    path: store.js
    good: send('stored')
  - good: send(`stored ${name}`)
    path: store.js
