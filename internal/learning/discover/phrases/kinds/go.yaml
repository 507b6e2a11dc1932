# Go, and what is most often asked of Go.
- id: errors-is
  cues:
    - {says: errors.is, in: go}
- id: errors-as
  cues:
    - {says: errors.as|errors.astype, in: go}
- id: short-variable-declaration
  finder: local-var
  yields: [inline-error-check]
  cues:
    - {says: "use|using|just|with .. :=; := .. here|instead|below; predeclare; pre declare", in: go}
- id: inline-error-check
  cues:
    - {says: "=if .. err .. :=; =if .. ok :=; inline|combine|move|put ... =if statement", in: go, with: err|ok, unless: just return}
- id: defer-unlock
  finder: unlock
  cues:
    - {says: defer ... unlock*|runlock*; unlock ... defer, in: go}
    - {says: defer, at: lock, in: go}
- id: defer-cancel
  cues:
    - {says: defer .. cancel, in: go}
- id: durations-are-typed
  cues:
    - {says: time.duration, in: go}
- id: context-first
  cues:
    - {says: context|ctx ... first argument|parameter|param|arg, in: go}
- id: pass-context
  cues:
    - {says: pass|use|propagate|plumb|thread .. ctx|context, fires: true, in: go}
- id: use-slices
  cues:
    - {says: slices.*|maps.*, in: go, unless: todo}
- id: use-cmp-or
  cues:
    - {says: cmp.or, in: go}
- id: use-strings-cut
  cues:
    - {says: strings.cut*|bytes.cut*|cutprefix|cutsuffix, in: go}
- id: use-strings-builder
  finder: concatenation
  cues:
    - {says: strings.builder, in: go}
- id: typed-atomics
  finder: sized-integer
  finder_if: file.content contains "atomic."
  cues:
    - {says: atomic.*, in: go}
- id: use-any
  cues:
    - {says: =any, fires: true, short: true, in: go}
- id: filepath-join
  summary: Build file paths with filepath.Join.
  cues:
    - {says: filepath.join, in: go}
- id: preallocate
  wants: true
  summary: Allocate a collection at its size where that is known.
  cues:
    - {says: preallocate|prealloc|presize; pre allocate|size, on: [code]}
- id: mutex-name
  cues:
    - {says: mu, at: lock, with: name|call|conventional|convention|abbreviation|rename, in: go}
- id: initialisms
  summary: Spell initialisms in one case in names.
  finder: initialism
  cues:
    - {says: =initialism|=initialisms|acronym; all caps, on: [code]}
    - {says: spell|capitalize|capitalization|case|uppercase|call|name, fires: true, short: true, in: go}
- id: receiver-name
  cues:
    - {says: name .. receiver, in: go}
- id: omit-zero-fields
  cues:
    - {says: zero value, with: <remove>|<needless>|default|need, in: go}
    - {says: <remove>|<needless>|default, fires: true, short: true, in: go}
- id: import-groups
  summary: Group and order imports as the project's other files do.
  catalogue: [import-groups, import-order]
  cues:
    - says: group|separate|sort|order|consolidate|organize ... =import|=imports|=includes; =import|=imports ... group|grouping|separate|sorted|order|block
      at: import
    - {says: group|separate|sort|order|stdlib, at: import, fires: true}
- id: deprecation-paragraph
  cues:
    - {says: deprecated, with: paragraph|form|format|convention|line|marker|staticcheck|tool, in: go}
    - {says: paragraph|deprecated, fires: true, in: go}
    - {says: paragraph, at: deprecation, in: go}
- id: test-helpers-marked
  cues:
    - {says: t.helper|tb.helper, in: go}
- id: use-testing-cleanup
  cues:
    - {says: t.cleanup|t.tempdir|t.setenv|t.context|t.chdir, in: go}
- id: table-tests
  wants: true
  against: no table
  summary: Write tests that differ only in their data as one table.
  cues:
    - {says: table driven|test|based; =parametrize|=parameterize|=parametrized|=parameterized, in: test}
- id: assertion-library
  wants: true
  summary: Assert with the project's assertion library, using its most specific check.
  finder: plain-failure
  cues:
    - {says: "testify|quicktest|gomega|qt|qt.*|assert.*|require.*|cmp.diff", in: test}
- id: go-mod-no-replace
  cues:
    - {says: replace directive|statement; <remove> .. replace, in: managed}
    - {says: <remove>|merge|temporary|local, fires: true}
