# Code in any language.
- id: no-unused-names
  summary: Remove the functions, variables and fields that nothing uses.
  yields: [no-commented-out-code, no-debug-prints, no-always-nil-error]
  catalogue: [no-unused-names, no-unused-imports, vue-no-unused-members, jvm-no-unused-imports, cpp-no-unused-includes]
  cues:
    - says: =unused; dead code; never =used|=called|=read; <not> .. =used|=called|=referenced anywhere|anymore|any; no longer =used|=called; still =used; is .. =used anywhere
      on: [code]
    - {says: <not> =used; leftover; left over, on: [code], short: true, unless: why}
- id: early-return
  summary: Return or continue early instead of indenting the main path.
  catalogue: [early-return, guard-clauses]
  cues:
    - says: >-
        early return|continue|exit|out; return|continue|bail|exit .. early; unindent|outdent|dedent; guard clause; invert|flip|reverse|negate .. condition|if|check|logic;
        reduce|less|avoid|save .. nesting|indentation; happy path
      on: [code]
      not_at: log
- id: error-path-first
  summary: Handle the error first, and leave the normal path unindented.
  cues:
    - {says: handle|check .. <error>|failure|ok .. first; <error> case|path|handling first; indent error flow, on: [code]}
- id: no-else-after-return
  summary: Do not write else after a branch that returns.
  cues:
    - says: <not> .. need|point ... =else; <remove>|<needless> .. =else; =else .. <needless>; =else .. <not> .. needed|necessary|required
      on: [code]
      unless: anything|something|anywhere|somewhere|nothing|everything =else
- id: join-nested-ifs
  summary: Join nested or adjacent ifs into one condition.
  cues:
    - says: join|combine|merge|collapse|fold ... =if|=ifs|condition|conditional; single|one =if statement|condition
      at: condition
      on: [code]
- id: return-directly
  summary: Return a value directly, without a variable or a check that adds nothing.
  catalogue: [return-directly, java-return-directly, js-return-directly, python-return-directly]
  cues:
    - says: just|simply|directly =return
      on: [code]
      at: return
      unless: early; <log>; =return .. error|err|nil|errors; instead of
- id: inline-single-use
  summary: Inline a variable or a small helper that is used only once.
  catalogue: [inline-single-use, java-return-directly, js-return-directly, python-return-directly]
  cues:
    - says: >-
        =inline|=inlined|=inlining .. this|it|these|variable|function|func|helper|here; just|be|could|can|i'd =inline|=inlined;
        only =used|=called once; single use; <not> need .. variable|temporary|var
      on: [code]
      unless: compiler; comment; static
- id: no-duplicated-code
  summary: Move repeated code into a shared helper.
  cues:
    - says: >-
        =duplicate|=duplicated|=repeated|=repeating|=duplicating|=repeatable code|logic|block; code|logic|block|pattern .. =duplicated|=repeated;
        code =duplication; avoid|reduce .. =duplication|repetition;
        factor|extract|pull|move|refactor ... common|shared|helper function|method|func|helper|code; helper ... repeat|twice|duplicate;
        factor .. out ... duplicate|repeat|common|share|twice|same
      on: [code]
      unless: dry run
- id: reuse-existing
  summary: Use the helpers that the project already has instead of writing them again.
  yields: [no-duplicated-code]
  cues:
    - {says: we|there .. already .. helper|function|method|utility|util|macro; there's already .. helper|function|method; use|reuse .. existing helper|function|method|utility; reinvent|reimplement, on: [code]}
- id: named-constants
  summary: Give a name to a literal whose meaning is not plain.
  finder: number
  catalogue: [named-constants, no-magic-numbers, no-repeated-literals]
  cues:
    - says: >-
        magic number|value|constant|string; use|define|make|extract|introduce|add|create|be|into|there .. =constant|=constants;
        hardcoded|hardcode|hardcoding .. value|number|string; hard coded .. value|number|string
      on: [code]
      unless: constant time|factor|fold; =configurable; uppercase|capital; verify|check|include .. magic
- id: configurable-values
  catalogue: [no-hardcoded-ip, no-personal-paths]
  summary: Make timeouts, limits and intervals configurable instead of hard-coding them.
  cues:
    - {says: be|make|made .. =configurable; hardcode|hardcoding ... setting|config|configuration|option, on: [code, change]}
- id: retry-with-backoff
  wants: true
  summary: Retry with a backoff, not after a fixed pause.
  finder: sleep
  cues:
    - {says: backoff; exponential back; jitter, on: [code]}
- id: no-sleep-in-tests
  summary: Wait for a condition in a test, not for a length of time.
  finder: sleep
  catalogue: [no-sleep-in-tests, wait-for-condition, no-sleep, python-no-sleep]
  cues:
    - {says: sleep|time.sleep, with: <not>|instead|flaky|poll|eventually|wait|why, in: test}
- id: unexport-unneeded
  summary: Do not export a name that only its own package or file uses.
  finder: exported
  catalogue: [java-test-visibility, java-private-fields, java-fields-say-private]
  cues:
    - says: >-
        =unexport|=unexporting; be|make|made|keep .. =unexported; why .. =export|=exported|=public; need|have|reason to .. =export|=exported|=public|=exposed; make|be|made|marked =private|=static; make it|this|these|them =private|=static;
        <not> .. be =exported|=public|=exposed; lowercase|capitalize ... outside|externally|package; =used|=accessed|=invoked|=exposed .. outside .. package|module|file
      on: [code]
- id: helpers-after-callers
  summary: Put a helper function after the function that uses it.
  catalogue: [helpers-after-callers, java-private-methods-last]
  cues:
    - says: helper ... end|bottom|after|below; move|put ... function|func ... end|bottom of .. file; top down order
      with: move|put|order|end|bottom
      on: [code]
- id: no-builtin-shadowing
  catalogue: [no-builtin-shadowing, python-no-builtin-shadowing]
  summary: Do not name anything after a builtin.
  cues:
    - {says: =shadow|=shadows|=shadowing|=shadowed, with: builtin|built|predeclared|keyword, on: [code]}
    - {says: =shadow|=shadows|=shadowing|builtin, fires: true, on: [code]}
- id: no-shadowed-variables
  summary: Do not shadow a variable of an outer scope.
  yields: [no-builtin-shadowing]
  cues:
    - {says: =shadow|=shadows|=shadowing|=shadowed, on: [code]}
- id: narrow-scope
  catalogue: [java-declare-near-use]
  summary: Declare a variable in the smallest scope that uses it.
  yields: [short-variable-declaration]
  cues:
    - {says: reduce|narrow|limit|smaller|tighter .. scope, on: [code]}
- id: no-global-state
  summary: Do not add mutable global state.
  cues:
    - {says: <not> .. global|globals; global variable|state ... avoid|instead|bad|<not>, on: [code]}
- id: const-correct
  summary: Mark what does not change as constant.
  catalogue: [java-final-locals, java-final-parameters, java-final-fields, js-prefer-const, cpp-constexpr, cpp-loop-by-reference]
  cues:
    - {says: be|make|made|mark|declare|add|missing .. =const|=constexpr|=final|=readonly, on: [code], not_in: go}
- id: type-annotations
  wants: true
  summary: Give new functions precise type annotations.
  catalogue: [ts-return-types, ts-parameter-types, python-type-hints]
  cues:
    - {says: <add> .. type hint|annotation; <add> .. return type; avoid|instead|<not> .. =any type, on: [code], not_in: go}
- id: identifier-case
  summary: Write names in the letter case that the project uses for their kind.
  yields: [log-key-style, log-message-style, initialisms]
  catalogue: [naming-case, css-kebab-case, vue-attribute-hyphens]
  cues:
    - {says: camelcase|snake_case|snakecase|pascalcase|lowercamelcase; camel|snake|pascal case; naming convention, on: [code]}
- id: switch-default
  wants: true
  summary: Give a switch a default case for the values that it does not expect.
  catalogue: [switch-default, switch-has-default]
  cues:
    - {says: <add>|no|have|want .. default|fallback case|clause|branch, on: [code]}
- id: no-deprecated-api
  summary: Do not call deprecated APIs in new or touched code.
  catalogue: [no-ioutil, no-deprecated-std]
  yields: [deprecation-paragraph]
  cues:
    - {says: is|are|was|been|non|using|use|avoid .. =deprecated, on: [code]}
- id: validate-input
  summary: Check a value that may be absent before using it.
  cues:
    - {says: <add> .. nil|null|none|bounds check; check .. for nil|null, on: [code], unless: <not> need; avoid|<remove>|err}
- id: release-resources
  summary: Release what is acquired, on every path.
  yields: [defer-unlock, defer-cancel]
  catalogue: [java-try-with-resources]
  cues:
    - {says: memory|resource|goroutine|fd|descriptor|connection leak; need|forgot|missing|never|should .. =close|=closed|=free|=freed; defer .. close, on: [code]}
- id: no-secrets-in-logs
  summary: Keep secrets out of logs and errors.
  cues:
    - {says: <log>|print|leak|expose ... password|secret|credential|sensitive, on: [code]}

# Errors and logs.
- id: log-the-exception
  summary: Log the exception itself, with its stack trace.
  catalogue: [java-log-the-exception, python-log-exception, no-empty-catch, java-keep-the-cause, log-the-error]
  yields: [log-or-return]
  cues:
    - {says: =log|=logging =exception; exception .. be =logged; include|add|pass .. =exception .. <log>; lose|lost|swallow|absorb .. stack|exception, on: [code], not_in: go}
- id: log-or-return
  summary: Log an error or return it, not both.
  catalogue: [log-or-return, java-log-or-throw]
  cues:
    - says: >-
        <not> need ... <log> ... return; both <log> and; <log> ... already .. return; caller ... <log>; double <log>; <log> .. or return ... not both
      on: [code]
    - {says: <not> need .. <log>; <remove> .. <log>, fires: true}
- id: no-always-nil-error
  cues:
    - says: >-
        never|longer .. return .. <error>; <error> return ... <not> .. used|needed
      on: [code]
- id: no-unimplemented-panic
  summary: Return an error from what is not implemented yet.
  cues:
    - {says: unimplemented|errunimplemented|notimplemented*; not implemented error, with: return|<error>|raise|throw, on: [code]}
- id: return-logged-errors
  summary: Return an error to the caller instead of only logging it.
  yields: [log-or-return, no-always-nil-error, no-unimplemented-panic, handle-errors]
  cues:
    - says: >-
        should|shouldn't|need|must .. =return .. <error>; <error> ... should|need|must .. =returned|=propagated; should .. <error> be =returned;
        propagate|bubble .. <error>; swallow
      on: [code]
      unless: not .. return; nil; really; <error> .. instead of .. panic
    - {says: return|continue|stop|fail|abort, fires: true, short: true, at: log}
- id: handle-errors
  summary: Check the errors that calls return.
  cues:
    - says: >-
        check|handle .. <error>; <error> .. =checked|=handled|=ignored|=unchecked; ignore|discard|drop .. <error>; <error> check|handling; unchecked|unhandled .. <error>|return;
        check .. return value|code; <add> .. err .. check
      on: [code]
      not_at: handled
      unless: first; <remove>; errors.is|errors.as; <error> message|string|type
- id: wrap-errors
  wants: true
  summary: Add context to an error when passing it on.
  cues:
    - {says: wrap|annotate .. <error>; <error> .. =wrapped ... context; add|give|more .. context .. <error>; errors.wrap*, on: [code]}
    - {says: w, fires: true, in: go}
- id: no-panic
  summary: Return an error instead of panicking.
  finder: panic
  cues:
    - {says: instead of .. panic|unwrap|abort; <not> .. panic|unwrap; rather than .. panic|unwrap|crash, at: panic}
- id: descriptive-errors
  summary: Make the message of an error or a panic say what went wrong, and with which value.
  finder: bare-panic
  cues:
    - {says: elaborate|mention|include|descriptive|informative|helpful|specific|detail|say, at: panic, on: [code]}
    - {says: better|clearer|descriptive|informative|helpful|meaningful|specific .. <error> message; include|add|mention|print ... in .. <error> message, on: [code]}
- id: error-strings
  summary: Start an error's text in lower case.
  cues:
    - {says: <error> .. string|message ... lowercase|capitalized|capital|uppercase; <error> .. string|message ... lower|upper case, on: [code]}
    - {says: lowercase|capitalize|capital; lower case, fires: true, short: true}
- id: log-level
  summary: Log routine events at debug level.
  finder: info-log
  cues:
    - {says: debug*, at: loud-log}
    - {says: debug|trace level; <log> level ... debug; too noisy|verbose|chatty|spammy, at: log}
- id: log-key-style
  cues:
    - {says: key|field, with: case|lowercase|dash|hyphen|consistent|name|underscore, at: log, fires: true}
- id: log-message-style
  summary: Write log messages in the project's one style.
  cues:
    - {says: dash|hyphen|kebab|lowercase|capitalize; lower case; <message> ... form|format|space|style|convention, at: log}
- id: log-context
  summary: Put the ids and parameters that are needed to trace an event in its log line.
  finder: bare-log
  yields: [log-key-style, log-message-style]
  cues:
    - {says: add|include|print|<log> ... id|ids|field|parameter|detail|context|name|info, at: log, unless: <remove>; level; debug*; return}
- id: accurate-messages
  summary: Make a log or error message name the operation that it is about, not the one that it was copied from.
  yields: [log-message-style, log-level]
  cues:
    - {says: copy paste|pasta; copy and paste; wrong|incorrect|misleading|right|correct .. <log>|<message>; <log>|<message> .. wrong|incorrect|misleading|intended; <log>|<message> .. <not> match, at: message}
