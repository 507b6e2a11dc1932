# What is most often asked of other languages, and of dependencies and interfaces.
- id: string-interpolation
  wants: true
  summary: Build strings by interpolation, not by concatenation or format calls.
  catalogue: [js-template-literals, python-f-strings, cpp-std-format]
  cues:
    - {says: fstring; template literal; string interpolation, on: [code], not_at: log, not_in: go}
- id: lazy-log-arguments
  summary: Pass a log call its arguments; do not format the message first.
  catalogue: [python-lazy-logging, java-log-placeholders]
  cues:
    - {says: lazy|delayed|deferred .. format|formatting|interpolation|logging; <not> .. f string; =parameterized <log>|<message>; placeholder, at: log, not_in: go}
- id: specific-exceptions
  summary: Catch and raise specific exceptions, not the broadest one.
  catalogue: [python-specific-exceptions, python-no-bare-except, java-specific-catch, java-specific-throw]
  cues:
    - {says: bare =except; broad|generic|specific|narrower|blanket .. exception|=except|catch; catch all, on: [code], not_in: go}
- id: scoped-resources
  summary: Hold a resource in a scope that releases it, such as a with block or a smart pointer.
  catalogue: [python-with-open, cpp-no-raw-new, java-try-with-resources]
  cues:
    - {says: context manager; raii; unique_ptr|make_unique|lock_guard|scoped_lock, on: [code], not_in: go}
- id: no-wildcard-imports
  summary: Import names one by one, not with a wildcard.
  catalogue: [java-no-star-import, python-no-star-import, jvm-no-star-import]
  cues:
    - {says: wildcard|star|glob import; using namespace, on: [code]}
- id: imports-at-top
  summary: Put imports at the top of the file.
  cues:
    - {says: =import|=imports ... top of .. file|module; move .. =import|=imports .. top; inline|local =import|=imports, on: [code], not_in: go}
- id: include-what-you-use
  summary: Include the headers that a file uses, and no others.
  catalogue: [cpp-include-std]
  cues:
    - {says: iwyu; include what you use; missing|unused|unnecessary|unneeded .. =include|=includes|header; forward declare|declaration, in: c}
- id: safe-casts
  summary: Avoid casts, and where one is needed use the narrowest kind.
  catalogue: [cpp-named-casts]
  cues:
    - {says: c style cast; static_cast; <remove>|<needless>|avoid .. cast; <not> need .. cast, on: [code]}
- id: no-needless-copies
  summary: Do not copy a value that can be shared or handed on.
  catalogue: [cpp-const-reference, cpp-loop-by-reference]
  cues:
    - {says: <needless>|avoid|extra .. copy|clone|allocation; <not> need .. copy|clone; std move, on: [code]}
- id: range-loops
  summary: Loop over the items, not over an index.
  catalogue: [python-enumerate, java-enhanced-for, js-for-of, cpp-range-for]
  cues:
    - {says: range based .. loop|for; use .. enumerate|foreach; use .. for each|of loop; list|dict comprehension, on: [code], not_in: go}
- id: strict-equality
  summary: Compare with the strict operator.
  catalogue: [js-strict-equality]
  cues:
    - {says: strict equality|comparison|equal; triple equal; use|prefer .. is none, on: [code], not_in: go}
- id: optional-chaining
  wants: true
  summary: Use optional chaining and the default operator instead of nested null checks.
  catalogue: [js-optional-chaining]
  cues:
    - {says: optional chaining; nullish coalescing; safe navigation, on: [code]}
- id: mark-overrides
  wants: true
  summary: Mark a method that overrides another.
  catalogue: [java-override]
  cues:
    - {says: add|missing|mark .. =override, on: [code], not_in: go, short: true}
- id: quote-shell-variables
  catalogue: [shell-quote-variables]
  summary: Quote variables in shell scripts.
  cues:
    - {says: double quote; shellcheck, in: shell}
- id: translatable-text
  wants: true
  summary: Make text that users see translatable.
  catalogue: [vue-translate-text, jsx-translate-text]
  cues:
    - {says: i18n|l10n|=translatable|gettext; be|need .. =translated|=localized|=externalized, on: [code]}
- id: accessible-markup
  summary: Give controls and images an accessible name.
  catalogue: [html-img-alt]
  cues:
    - {says: a11y|=accessibility; aria label; alt text|attribute; screen reader, on: [code, text]}
- id: specific-assertions
  summary: Use the most specific assertion, so that a failure shows the values.
  yields: [assertion-library]
  catalogue: [java-specific-asserts, python-specific-asserts, java-fluent-asserts, java-assert-throws]
  cues:
    - {says: use|prefer|be .. assertequal*|assertin|assertis*|assertraises*|assertthat|assertthrows|assert_equal*|assert_eq|expect_eq|check_equal|boost_check_equal|toequal|tobe*|pytest.raises, in: test}
- id: descriptive-test-names
  summary: Name a test after the behaviour that it checks.
  cues:
    - {says: descriptive|better|clearer .. test name; rename .. test, in: test}
- id: pin-versions
  summary: Pin dependencies, images and tools to a version.
  catalogue: [no-latest-image, actions-pinned]
  cues:
    - {says: pin|pinned|pinning ... version|sha|commit|digest|tag, on: [code, change], unless: unpin}
- id: no-needless-dependencies
  summary: Do not add a dependency for what a few lines or the standard library can do.
  cues:
    - {says: <not>|rather .. add|introduce|pull|bring .. dependency; really need .. dependency; avoid .. new|extra|another dependency}
- id: keep-compatibility
  summary: Do not break the public interface without a deprecation.
  cues:
    - {says: this .. breaking change; break .. backward|backwards compatibility; break .. existing user|client|caller; deprecation warning|period|cycle, on: [code, change], unless: <not> .. breaking}
- id: version-annotations
  wants: true
  summary: Say in the documentation of a new or changed API which version brought it.
  cues:
    - says: versionadded|versionchanged; <add> .. since tag|annotation
- id: commits-stand-alone
  summary: Make each commit build and pass its tests by itself.
  sees: [commits, diff]
  cues:
    - says: each|every|all|intermediate .. commit ... compile|build|pass; commit .. <not> .. compile|build
- id: benchmark-claims
  summary: Back a change that is made for speed with benchmark results.
  sees: [description, commits, diff]
  cues:
    - {says: <add>|attach|share|post|show|have .. benchmark result|number; <add>|share|post|show .. benchstat; do you have .. benchmark|number, on: [change, message]}
