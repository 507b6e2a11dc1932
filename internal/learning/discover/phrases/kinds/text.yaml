# Comments, prose and layout, in any language.
- id: no-commented-out-code
  summary: Delete code instead of commenting it out.
  catalogue: [no-commented-out-code, no-commented-out-markup, no-commented-out-lines]
  finder: commented-code
  cues:
    - says: =commented out|code|line|block|stuff|section|portion; =comment|=commenting .. out; uncomment; why .. =commented; <remove> .. =commented
      unless: i .. =commented; if .. =comment .. out
    - says: <remove>|<needless>|unused|dead|needed|keep; left over|in|behind; clean up
      at: commented-code
      short: true
- id: no-debug-prints
  catalogue: [no-debug-prints, no-println]
  summary: Do not leave debugging output behind.
  finder: print
  cues:
    - says: >-
        debug|debugging .. remnant|leftover|print|printf|println|residue; <remove>|<needless> .. debug|debugging; left .. debug|debugging;
        <remove>|<needless> .. print|println|printf|console.log|fmt.print*
      not_at: commented-code
      unless: level
    - says: <remove>|<needless>|debug|<log>|t.log*|logger.*|log.*; need this|these; left over|in|behind
      at: print
      not_at: commented-code
      short: true
- id: no-xxx-comments
  cues:
    - {says: xxx|fixme|xxxs, at: marker}
    - {says: xxx|fixme|xxxs .. comment|todo|before|marker}
    - {says: todo|<remove>|resolve|fix|address|merge|submit, at: marker}
- id: todo-names-issue
  cues:
    - says: open|file|create|raise|add|link|reference|have|there .. <ticket>
      at: todo
    - says: open|file|create|raise .. <ticket> ... track|forget|todo
      on: [code, comment]
- id: stale-comment
  cues:
    - says: >-
        <comment> ... stale|outdated|obsolete|inaccurate; <comment> ... out of date; <comment> ... no longer;
        =update|=updating|=fix .. =comment|=comments|godoc|docstring; <comment> .. need|should ... update|change|adjust; <comment> still;
        <comment> .. <not> .. match|true|accurate|right|correct|apply
      on: [code, comment]
    - says: stale|outdated|obsolete; out of date; no longer; any more; anymore; still true|accurate|relevant|apply|correct|case|valid; need .. update
      on: [comment]
      not_at: commented-code
      unless: todo
      short: true
- id: doc-not-placeholder
  cues:
    - {says: describe|description|complete|document|proper|meaningful|fill|placeholder|todo, on: [comment], fires: true}
- id: doc-starts-with-name
  cues:
    - {says: name ... first word; full|complete sentence; go.dev*, on: [comment], in: go, unless: link; deprecated}
- id: doc-links
  cues:
    - {says: linkify; godoc|doc link; square bracket; link .. godoc, on: [comment, code], in: go}
    - {says: link|bracket, on: [comment], in: go, short: true, unless: url|issue|bug|broken}
- id: doc-comment
  wants: true
  summary: Give each new function, type and field a doc comment.
  yields: [stale-comment, doc-not-placeholder, doc-links, doc-starts-with-name, testscript-comment]
  cues:
    - says: <add>|worth|have|use|with|no|like|love .. godoc|docstring|javadoc|jsdoc|rustdoc; <add>|worth|have|use|with|no|like|love|see .. doc comment|string; undocumented
      on: [code, change]
      unless: in .. godoc|doc
    - {says: doc comment|string; godoc|docstring|javadoc|jsdoc|=docs|=doc, on: [code], at: declaration, short: true}
    - says: <add>|worth|have .. <comment>|description; =document|=documenting; be =documented; =comment .. what|would|here
      at: declaration
      on: [code]
- id: explain-subtle-code
  summary: Say in a comment why code that is not obvious is written as it is.
  yields: [doc-comment, testscript-comment, no-commented-out-code, stale-comment]
  cues:
    - says: >-
        <add>|worth|leave .. =comment|=comments|explanation; use =comment; =comment .. explain|say|describe|clarify|why;
        =comment ... would|might .. help|useful|nice|good; =document|=documenting .. why; worth explaining|documenting|commenting
      on: [code]
      not_at: declaration
      unless: <remove>|<needless>|nolint; <not> leave; minor|small|general|few|some =comment|=comments; commit message; or .. add|document; my|your|previous|other =comment; see .. =comment
- id: short-comments
  summary: Keep comments short.
  cues:
    - says: shorten|shorter|verbose|wordy|concise|succinct|condense|trim; too long|much|detailed; cut down
      on: [comment]
      unless: line .. long; long line; wrap; link|url; column; name
    - {says: <comment> ... too verbose|wordy|long; shorten|trim .. <comment>; verbose|wordy .. <comment>, on: [code, change]}
- id: no-redundant-comments
  summary: Leave out comments that only repeat the code or another comment.
  yields: [no-commented-out-code, short-comments]
  cues:
    - says: >-
        <comment>|this|it ... redundant|superfluous|obvious|restates|=repeats; self explanatory|evident|documenting; <comment> .. <not> .. add .. much|anything|value|information;
        <comment> .. unnecessary|useless|pointless|unneeded; unnecessary|useless|pointless .. <comment>
      on: [comment]
      not_at: commented-code
      unless: <not>|wasn't .. obvious; non obvious; repeat .. word
- id: doc-ends-with-period
  summary: End the sentences of comments and documents with a period.
  catalogue: [doc-ends-with-period, comment-sentences, python-docstring-period]
  yields: [commit-subject-no-period]
  cues:
    - {says: full stop; missing|add|end|trailing|final|needs .. period|dot; punctuate, on: [comment, text, message], unless: <remove>; double|two space}
  against: <remove>|no .. period
- id: single-space
  summary: Put one space between sentences.
  catalogue: [comment-single-space, commit-single-space]
  cues:
    - says: double|two|2 space
      on: [comment, text, message, code]
      unless: indent; tab
- id: comment-serial-comma
  summary: Put a comma before the "and" or "or" that ends a list of three or more.
  finder: listing
  cues:
    - says: oxford|serial comma
- id: us-spelling
  summary: Use American spelling.
  cues:
    - says: american|us|british|uk spelling|english
- id: backquote-code
  summary: Put code in backquotes where it stands in prose.
  yields: [commit-no-code-fences]
  cues:
    - {says: backquote|backtick, on: [comment, text, message], unless: triple}
  against: no need .. backquote|backtick; <remove> .. backquote|backtick
- id: comment-no-call-parens
  summary: Refer to a function by its name, without parentheses.
  cues:
    - {says: refer|reference|referring to|of .. func|function|method, on: [comment, text, message], short: true}
- id: inclusive-language
  summary: Use inclusive terms, such as allowlist and denylist.
  cues:
    - says: inclusive language|term|terminology|naming; allowlist|denylist|blocklist ... instead|rather; gender neutral
- id: license-header
  wants: true
  cues:
    - says: <add>|no|forgot .. copyright|license|licence|spdx|boilerplate
      unless: year
    - {says: copyright|license|licence, short: true, not_at: copyright, fires: true}
- id: copyright-year
  catalogue: [copyright-year, copyright-year-on-edit]
  cues:
    - {says: year; 19*|20*, at: copyright}
  against: <not> .. update|change|bump .. year
- id: no-unrelated-whitespace
  summary: Leave the whitespace of unrelated lines alone.
  cues:
    - says: >-
        unrelated|unnecessary|spurious|unintended|accidental|gratuitous .. whitespace|formatting|reformatting|newline|space change|edit|diff;
        whitespace|formatting only change; whitespace|formatting change ... noise|unrelated
    - {says: unrelated|noise|revert|undo, at: blank, on: [code]}
- id: no-trailing-whitespace
  cues:
    - says: trailing .. whitespace|space|blank|tab|ws; whitespace|space .. end of line; white space error
      unless: commit message
    - {says: whitespace|space|tab, fires: true, short: true}
- id: final-newline
  cues:
    - says: newline ... end of file; new|empty|blank line ... end of file; newline .. eof; eof newline
- id: gofmt
  cues:
    - {says: gofmt*|goimports|gofumpt; go fmt}
    - {says: format|indent|indentation|align|lint|spacing, fires: true, short: true, on: [code], in: go}
- id: consistent-indentation
  summary: Indent as the rest of the file does, and do not mix tabs with spaces.
  finder: space-indent
  finder_if: file.content contains "\n\t"
  catalogue: [indent-with-tabs, no-mixed-indentation, indentation, indent-with-spaces, html-indentation, indent-width]
  yields: [gofmt, no-trailing-whitespace, commit-no-code-fences]
  cues:
    - says: tab .. space; space .. tab; misindented; wrong|weird|odd|inconsistent|consistent|mixed|bad .. indent; =indentation .. off|wrong|inconsistent|odd|same|match; indent .. with|using .. tab|space
      on: [code, comment, text, change]
      unless: level of indentation; unindent; early; reduce|save|less .. indentation
    - {says: tab|indent|indentation, short: true, on: [code, comment], unless: early|return|continue|save|level|reduce|less|lower|<remove>}
- id: run-formatter
  summary: Space and lay out code as the formatter or the surrounding code does.
  yields: [gofmt, consistent-indentation]
  catalogue: [spacing, css-spacing, template-brace-spaces, punctuation-spacing]
  cues:
    - says: run|rerun .. fmt|formatter|prettier|black|rustfmt|yapf|rubocop|spotless; clang format; cargo fmt; ruff format
    - {says: =formatting|=reformat|=spacing|misaligned; not aligned; space .. around|after|before, short: true, on: [code]}
- id: no-short-lines
  summary: Do not split a comment over more lines than it needs.
  catalogue: [no-needless-wrap]
  cues:
    - {says: join|merge .. line; <not> need .. split|wrap|break; fit ... one|single|previous|same line; wrap .. too early|short|narrow, on: [comment, text]}
- id: line-length
  catalogue: [line-length, wrap-prose]
  yields: [no-short-lines]
  cues:
    - says: >-
        long line; line .. too|very|overly|bit long; line length|width; 72|79|80|88|100|120 column|col|cols|char|character;
        wrap|rewrap|reflow|break|split .. line|comment
      on: [code, comment, text]
    - {says: wrap|rewrap|reflow|long, fires: true, short: true, on: [comment, text]}
  against: long line .. fine|ok|okay; <not> .. line length limit; <not> need .. split|wrap|break .. line
- id: no-extra-blank-lines
  summary: Do not add needless blank lines.
  yields: [no-unrelated-whitespace, final-newline]
  catalogue: [no-extra-blank-lines, config-blank-lines, vue-blank-lines]
  cues:
    - {says: <remove>|<needless>|extra|double .. blank|empty line; <remove>|<needless>|extra .. newline, on: [code, comment], short: true}
- id: keep-sorted
  summary: Keep lists in alphabetical order.
  yields: [import-groups]
  catalogue: [import-order, keep-sorted, js-sorted-named-imports, json-sorted-keys]
  cues:
    - {says: alphabetical|alphabetize|alphabetically|alphabetic, on: [code, text], not_in: managed}
