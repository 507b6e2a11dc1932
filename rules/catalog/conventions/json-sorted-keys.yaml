version: 1
id: json-sorted-keys
summary: Keep the keys of a JSON file of translations in alphabetical order.
why: A key is then easy to find, and two changes seldom conflict.
advice: Move the line to its place.
severity: note
paths: ['**/{locale,locales,i18n,lang,translations}/**/*.json']
rule:
  each: line
  when: 'line.number > 1 && line.text matches `^\s*"[^"]+" *: *"`'
  forbid: >-
    let lines = split(file.content, "\n"); let key = `^\s*"([^"]+)" *: *"`; let own = lower(capture(line.text, key));
    lower(capture(lines[line.number - 2], key)) > own || any(lines[line.number:line.number + 1], # matches key && lower(capture(#, key)) < own)
examples:
  - bad: "{\n  \"save\": \"Save\",\n  \"cancel\": \"Cancel\"\n}"
    good: "{\n  \"cancel\": \"Cancel\",\n  \"save\": \"Save\"\n}"
    path: locales/en.json
