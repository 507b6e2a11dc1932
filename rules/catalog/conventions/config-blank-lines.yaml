version: 1
id: config-blank-lines
summary: 'Remove superfluous blank lines: two empty lines in a row, or one at the end of a file or before a closing brace.'
why: They separate nothing, and differ from one script or configuration file to the next.
advice: Delete the extra empty line.
severity: note
paths: ['**/*.{yml,yaml,xml,json,sh,bash,properties,toml,html,css,scss,less,sql,proto,kt,kts,scala,groovy,gradle,cs,swift,dart,php,lua}', '**/Dockerfile*']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: line.text matches `^\s*$`
  # After an odd number of triple quotes, the line is part of a string, as it is in a block of text in YAML or a here-document.
  forbid: >-
    let lines = split(file.content, "\n");
    let above = line.number > 1 ? trim(lines[line.number - 2]) : "top";
    let below = trim(join(lines[line.number:line.number + 1]));
    let braces = not (file.path matches `\.(ya?ml|xml|html|properties|md|rst|txt)$`);
    (line.number == len(lines) - 1 && last(lines) == "" || above == ""
    || braces && options.before_close && below matches `^\}[,;)]*$`
    || braces && options.after_open && above matches `^[^/*#].*\{$` && not (above matches `\b(class|interface|object|trait|enum|struct|extension|protocol|namespace)\b`))
    && len(captureAll(join(lines[:line.number], "\n"), `"{3}|'{3}`)) % 2 == 0
    && (let end = file.path matches `\.(ba)?sh$` ? last(captureAll(join(lines[:line.number], "\n"), `[^<]<<-? ?['"]?([A-Za-z_]\w*)`)) ?? "" : "";
    end == "" || trim(findLast(lines[:line.number], trim(#) == end || # matches `<<-? ?['"]?` + end) ?? end) == end)
    && not (file.path matches `\.ya?ml$` && line.number < len(lines) - 1 && (let next = find(lines[line.number:], trim(#) != "") ?? "";
    let depth = len(capture(next, `^ *`));
    depth > 0 && (findLast(lines[:line.number], trim(#) != "" && len(capture(#, `^ *`)) < depth) ?? "") matches `[:-] +[|>][-+0-9]*\s*$`))
  options: {before_close: true, after_open: false}
examples:
  - {bad: "a: 1\n\n\nb: 2\n", good: "a: 1\n\nb: 2\n", path: ci.yml}
  - {bad: "a: 1\n\n", path: ci.yml}
  - {bad: "fun open() {\n    lock()\n\n}\n", good: "fun open() {\n    lock()\n}\n", path: Store.kt}
  - {good: "def want = '''a\n\n\nb'''\n", path: StoreSpec.groovy}
  - {good: "text: |\n  a\n\n\n  b\n", path: ci.yml}
  - {bad: "cat <<END\na\nEND\n\n\nmake\n", good: "cat <<END\na\n\n\nb\nEND\n", path: build.sh}
