version: 1
id: product-name-case
summary: Capitalize product names and acronyms in prose as their owners do, such as GitHub, Kubernetes, API and JSON.
why: A name in the wrong case looks careless, and reads as a second thing beside the right spelling.
advice: Use the official capitals, or mark the word as code if it is.
severity: note
paths: ['**/*.{md,rst,adoc}']
exclude: ['**/{testdata,fixtures}/**', '**/{CHANGELOG,CHANGES,LICENSE}*']
rule:
  each: line
  when: lower(line.text) matches `git(hub|lab)|(java|type)script|openstack|kubernetes|linux|ubuntu|centos|suse|mongodb|mysql|postgresql|graphql|ipv[46]|json|yaml|xml|html|api|url|cpu`
  # Only a word between words, outside code, quotes and links. A small word may be the name of a package or a field,
  # and in a comment Json may be that of a type.
  forbid: >-
    let document = file.path matches `\.(md|rst|adoc)$`;
    let text = substitute(document ? (line.text matches `^( {0,2}[-*] |#+ )?[A-Za-z]` ? line.text : "") : line.comment, `\x60+[^\x60]*(\x60+|$)|"[^"]*("|$)|<[^>]*>`, "_");
    (text matches `(^|[a-z,] )(Github|Gitlab|Javascript|Typescript|Openstack|Centos|Suse|Mongodb|Mysql|Postgresql|Graphql|I[pP]V[46])([,.]? [a-z]|[,.]?$)`
    || document
    && text matches `\b([Tt]he|[Aa]n?|in|on|of|as|with|to|for|valid|REST) (github|kubernetes|openstack|linux|ubuntu|javascript|[Jj]son|[Yy]aml|[Xx]ml|[Hh]tml|[Aa]pis?|[Uu]rls?|cpus?|[Ii]pv[46])([,.]? [a-z]|\.$)`
    && not (text matches `(?i)\b(package|module|library|director(y|ies)|folder|field|key|tag|option|flag|param(eter)?|argument|attribute|property|class|type|user|namespace|command|bundle|label|variable|import)s?\b|[=_$]\w`))
    && count(split(file.content, "\n")[:line.number], # matches `^\s*\x60{3}` || file.path endsWith ".md" && # matches `^\s*~{3}`) % 2 == 0
examples:
  - {bad: Open an issue on Github first., good: Open an issue on GitHub first., path: README.md}
  - {bad: It answers with a json document., good: 'It answers with the `json` of github.com/example/store.', path: README.md}
  - {good: "Use the json module.\n\n```\nsend to api now\n```\n", path: README.md}
  - {good: "~~~\nsend to api now\n~~~\n", path: README.md}
