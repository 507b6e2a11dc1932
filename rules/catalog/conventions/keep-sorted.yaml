version: 1
id: keep-sorted
summary: Keep a sorted list in alphabetical order when adding a key, an entry or a requirement to it.
why: An entry is then easy to find, and two changes seldom conflict.
advice: Move the line to its place.
severity: note
paths: ['**/*.{json,yml,yaml,toml,properties,txt,%script%}']
exclude: ['**/testdata/**', '**/*-lock.*']
rule:
  each: line
  when: line.number > 1 && line.text matches `^\s*(- )?["']?[A-Za-z@][\w@./-]*["']?(,|\s*[:=<>~].*[^{\[(:\s])?\s*$`
  # The list counts as sorted if the nearest entries on both sides, at least five, are in order without this one.
  forbid: >-
    let lines = split(file.content, "\n"); let margin = capture(line.text, `^\s*(?:- )?["']?`);
    let names = map(lines[max(line.number - 7, 0):line.number + 6], # startsWith margin ? lower(capture(trimPrefix(#, margin), `^([A-Za-z@][\w@./-]*)["']?(?:,|\s*[:=<>~].*[^{\[(:\s])?\s*$`)) : "");
    let own = min(line.number - 1, 6); let above = names[(findLastIndex(names[:own], # == "") ?? -1) + 1:own];
    let below = names[own + 1:own + 1 + (findIndex(names[own + 1:], # == "") ?? 6)];
    let others = concat(above, below); let whole = concat(above, [names[own]], below);
    len(others) >= 5 && len(uniq(others)) == len(others) && join(sort(others), " ") == join(others, " ") && join(sort(whole), " ") != join(whole, " ")
examples:
  - bad: "attrs\nclick\nflask\njinja2\nrequests\nbabel"
    good: "attrs\nbabel\nclick\nflask\njinja2\nrequests"
    path: requirements.txt
  - {good: "flask\nattrs\nrequests\nclick\njinja2\nbabel", path: requirements.txt}
