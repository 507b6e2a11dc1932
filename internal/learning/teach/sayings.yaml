# How people word the catalogue's conventions. A convention's own summary needs no entry.

# Phrases become one word, in this order, before a sentence is split.
phrases:
  - ['[`"]<?type>?(\(<?scope>?\))?: [^`"]*[`"]', conventional]
  - ['[`"]<?(area|component|package|pkg|subsystem|module)>?: [^`"]*[`"]', prefix]
  - ['\b(merge|pull) requests?(''s)?|\b[mp]r(''?s)?\b', change]
  - ['\b(no|not|never)( \w+)? (be )?(longer|more|wider) than|\b(not|never)( \w+)? exceed|\bat most|\bup to|\bor (less|fewer|shorter)|\b(shorter|fewer|less) than', limit]
  - ['\b(no|not|never)( write| allow)? lines? (\w+ )?(longer than|over|exceed)', line limit]
  - ['\b\d+\b', number]
  - ['\binstead of|\brather than|\bdon[''’]t|\b(must|should)n[''’]t', not]
  - ['\bsign(ed|ing)?[ -]?offs?(-by)?|\bdco\b|\bdeveloper certificate of origin', signoff]
  - ['\bsign (\w+ ){1,2}off\b', signoff commit]
  - ['`git commit (-s|--signoff)`', '']
  - ['\bfull stops?', period]
  - ['\b(doc|documentation)[ -](comments?|strings?)|\bbe documented|^document\b', doccomment]
  - ['\b(capital|upper[ -]?case)( letters?)?\b', capital]
  - ['\blower[ -]?case( letters?)?', lowercase]
  - ['\b(first|summary|subject) lines?', subject]
  - ['\bwhite[ -]?space', space]
  - ['\b(new ?line|line break)( character)?', newline]
  - ['\bu\.s\.|\bus (english|spelling)|\bamerican english', american spelling]
  - ['%w', percentw]
  - ['===|!==', strictequal]
  - ['==|!=', looseequal]
  - ['`(from \w+ )?import \*`', wildcard import]
  - ['\bcurly (braces|brackets)', braces]
  - ['\binterface\{\}', emptyinterface]

synonyms:
  not: no never avoid without nor ban forbid disallow
  character: chars columns cols
  limit: max maximum under within below
  capital: capitalize capitalise
  period: dot
  exported: public exposed
  doccomment: docstring godoc javadoc jsdoc rustdoc
  function: func
  type: struct class
  symbol: identifier object declaration item api
  start: begin
  end: finish terminate trailing
  issue: ticket jira
  link: reference mention refer cite
  licence: license copyright spdx
  imperative: command
  area: subsystem component scope
  sha: hash digest
  wildcard: star
  indent: indentation

# Words that never change what a rule tests.
neutral: >-
  a an the all any each every our your its their it them we you this that these of to in on at with by for as from and or is are be been being
  do does must should shall need needs always please sure make ensure use write keep have has give add put get include contain require follow
  carry new code source 's

# The parts of a change. They have no sign, and a heading may supply them.
places: title commit subject body message description change file line comment function method type symbol branch

# These depend on a format that is the project's own, which a sentence does not give and lore must not guess.
unsaid: [branch-name, commit-ticket, commit-trailer, label-required, title-ticket]

# id: [what a sentence must say | what else it may say]
says:
  actions-permissions: [workflow permission | github token declare explicit set file correct]
  actions-pinned: [pin action sha | github commit full length third party workflow -tag -version]
  braces: [brace | if else loop statement around body even single control block]
  change-size: [change limit number line | small size diff]
  changelog-entry: [changelog | entry update change md]
  commit-body-required: [commit body | message]
  commit-body-wrap: [commit body number | wrap message line character limit, commit message wrap number | line character limit]
  commit-conventional: [commit conventional | message subject format style specification]
  commit-count: [commit limit number change | per]
  commit-signed-off: [signoff commit | message line trailer, signoff]
  commit-subject-capitalized: [commit subject capital | start first letter word message, commit message capital | start first letter word]
  commit-subject-imperative: [commit imperative | subject message mood present tense form]
  commit-subject-length: [subject number character | commit message limit length long, commit title number character | message limit length long]
  commit-subject-lowercase: [commit subject lowercase | start first letter message, commit subject -capital | -start -first -letter message]
  commit-subject-no-period: [commit subject -period | -end message]
  commit-subject-prefix: [commit prefix | subject message start area package identify name format form]
  consistent-quotes: [single quote | string -double -quote, double quote | string -single -quote]
  context-first: [context first parameter | function take pass ctx, context first argument | function take pass ctx]
  description-links-issue: [change link issue | description related relevant, description link issue | related relevant]
  description-required: [change description]
  doc-comment: [exported doccomment | function method type symbol, exported comment | function method type symbol]
  doc-ends-with-period: [doccomment end period]
  doc-starts-with-name: [doccomment start name | function method type symbol]
  error-strings: [error lowercase | string message text start, error -capital | string -string -error message -start]
  errors-is: [error compare | sentinel]
  final-newline: [file end newline | text single]
  gofmt: [gofmt | format formatted go file run]
  handle-errors: [-ignore -error | -returned, handle error | returned, check error | returned]
  indent-with-spaces: [space -tab | indent -indent, -tab | -indent]
  indentation: [indent number space | level per block -tab]
  java-no-field-injection: [-field -injection, constructor injection | -field -injection]
  java-no-star-import: [-wildcard -import]
  js-no-nested-ternary: [-nested -ternary | -operator -expression]
  js-strict-equality: [strictequal | -looseequal compare comparison, -looseequal]
  license-header: [licence header | file start top]
  line-length: [line number character | limit length long wrap width wide, line limit number | length width, line wrap number]
  no-commented-out-code: [comment -out | commit -leave]
  no-crlf: [-crlf | line end -end lf, lf line end | unix]
  no-dot-imports: [-period -import]
  no-else-after-return: [-else -after -return]
  no-empty-catch: [-empty -catch | -block -leave]
  no-fixup-commits: [-fixup commit, squash fixup commit]
  no-init: [-init function]
  no-latest-image: [-latest -image | -tag -docker -container]
  no-merge-commits: [-merge commit | rebase]
  no-naked-return: [-naked -return, -bare -return]
  no-sleep-in-tests: [-sleep -test, test -sleep]
  no-trailing-whitespace: [-end -space | line -leave]
  no-unused-imports: [-unused -import | -leave]
  package-comment: [package doccomment, package comment]
  python-no-bare-except: [-bare -except | -clause]
  python-no-mutable-default: [-mutable -default | -argument -value -parameter]
  python-no-star-import: [-wildcard -import]
  python-requests-timeout: [requests timeout | pass call set http]
  tests-for-new-behaviour: [test | what change behaviour behavior feature fix bug relevant appropriate accompanying case coverage unit demonstrate correct]
  title-capitalized: [title capital | change start first letter word]
  title-conventional: [title conventional | change commit format style specification]
  title-imperative: [title imperative | change mood present tense form]
  title-length: [title number character | change limit length long]
  title-no-period: [title -period | change -end]
  title-prefix: [title prefix | change start area package identify name format form]
  todo-names-issue: [todo issue | comment link number owner]
  us-spelling: [american spelling]
  use-any: [-emptyinterface]
  wrap-errors: [wrap error percentw | fmt errorf -v -s]
