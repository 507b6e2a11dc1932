version: 1
id: keep-sorted
summary: Keep a sorted list in alphabetical order when adding a key, an entry or a requirement to it.
why: An entry is then easy to find, and two changes seldom conflict.
advice: Move the line to its place.
severity: note
paths: ['**/*.{yml,yaml,toml,properties,txt,%script%}', '**/package.json']
exclude: ['**/testdata/**', '**/*-lock.*']
rule:
  each: line
  when: line.number > 1 && line.text matches `^\s*(- )?["']?[A-Za-z@][\w@./-]*["']?(,|\s*[:=<>~].*[^{\[(:\s])?\s*$`
  # The list counts as sorted if the nearest entries on both sides, at least seven, are in order without this one.
  # Fewer are often so by chance. Capitals may sort with the small letters, or before them.
  forbid: >-
    let lines = split(file.content, "\n"); let margin = capture(line.text, `^\s*(?:- )?["']?`);
    let names = map(lines[max(line.number - 8, 0):line.number + 7], # startsWith margin ? capture(trimPrefix(#, margin), `^([A-Za-z@][\w@./-]*)["']?(?:,|\s*[:=<>~].*[^{\[(:\s])?\s*$`) : "");
    let own = min(line.number - 1, 7); let above = names[(findLastIndex(names[:own], # == "") ?? -1) + 1:own];
    let below = names[own + 1:own + 1 + (findIndex(names[own + 1:], # == "") ?? 7)];
    let others = map(concat(above, below), lower(#)); let whole = concat(above, [names[own]], below);
    len(others) >= 7 && len(uniq(others)) == len(others) && join(sort(others), " ") == join(others, " ")
    && join(sort(whole), " ") != join(whole, " ") && join(sort(map(whole, lower(#))), " ") != lower(join(whole, " "))
examples:
  - bad: "attrs\nclick\nflask\njinja2\nlxml\nrequests\nsix\nbabel"
    good: "attrs\nbabel\nclick\nflask\njinja2\nlxml\nrequests\nsix"
    path: requirements.txt
  - {good: "flask\nattrs\nrequests\nclick\njinja2\nbabel", path: requirements.txt}
  - {good: "alias: 1\nbars: 1\ncolor: 1\ndashLength: 1\ndashes: 1\nfill: 1\ngrid: 1\nid: 1", path: panel.yaml}
