version: 1
id: json-sorted-keys
summary: Keep the keys of a JSON file of translations in alphabetical order.
why: A key is then easy to find, and two changes seldom conflict.
advice: Move the line to its place, so that the keys stay sorted.
severity: note
paths: ['**/{locale,locales,i18n,lang,translations}/**/*.json']
rule:
  each: line
  when: 'line.number > 1 && line.text matches `^\s+"[^"]+" *: *["{]`'
  # A key is compared with its neighbours in the same object, past the lines of any object between them.
  forbid: >-
    let lines = split(file.content, "\n"); let margin = capture(line.text, `^\s*`); let own = lower(capture(line.text, `"([^"]+)"`));
    let above = findLast(lines[max(line.number - 100, 0):line.number - 1], not (# startsWith margin) || # startsWith margin + '"') ?? "";
    let below = find(lines[line.number:line.number + 100], not (# startsWith margin) || # startsWith margin + '"') ?? "";
    above startsWith margin + '"' && lower(capture(above, `"([^"]+)"`)) > own || below startsWith margin + '"' && lower(capture(below, `"([^"]+)"`)) < own
examples:
  - bad: "{\n  \"save\": \"Save\",\n  \"cancel\": \"Cancel\"\n}"
    good: "{\n  \"cancel\": \"Cancel\",\n  \"save\": \"Save\"\n}"
    path: locales/en.json
  - bad: "{\n  \"users\": {\n    \"add\": \"Add\"\n  },\n  \"home\": {\n    \"title\": \"Home\"\n  }\n}"
    good: "{\n  \"home\": {\n    \"title\": \"Home\"\n  },\n  \"users\": {\n    \"add\": \"Add\"\n  }\n}"
    path: locales/en.json
