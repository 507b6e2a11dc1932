# Word classes for <name> in phrases, and kinds of commented code for `at`.
words:
  add: add =write include provide need missing deserve warrant lack require put
  remove: remove delete drop lose rid kill strip omit cleanup discard erase
  move: move split put pull extract break factor do make keep leave land send submit should better prefer rather deserve go
  needless: >-
    unnecessary unneeded needless redundant superfluous pointless useless extraneous spurious stray
    leftover remnant accidental unintended unintentional unwanted
  not: not no don't doesn't didn't isn't aren't never won't wouldn't shouldn't dont avoid
  change: cl pr mr commit patch patchset changeset change review
  comment: =comment =comments godoc doc docstring javadoc jsdoc rustdoc documentation
  message: message msg description
  error: error err exception errno
  log: log logger logging
  ticket: issue ticket bug jira story tracker
  number: 0* 1* 2* 3* 4* 5* 6* 7* 8* 9*
code:
  declaration: '^\s*(func|type|def|class|fn|pub|public|protected|export|interface|struct|enum|trait|module)\b|^(var|const|static|typedef)\b|^\t\w+ +[\w.*\[\]]+\s*(`.*`)?$|^\w[\w\s*]*\(.*[,;{]$|^\s*[A-Z]\w*\(.*\) [\w(*]'
  todo: '\b(TODO|FIXME)\b'
  marker: '\b(XXX|FIXME|HACK)\b'
  log: '(?i)\b(log|logger|logging|klog|slog|logrus|zap|level)\w*(\(\))?(\.|::)\w+!?\('
  loud-log: '(?i)\b\w*log\w*(\.|::)(info|warn|error)'
  print: '\b(fmt\.Print|print(ln|f)?!?\(|console\.(log|debug)|System\.(out|err)|dbg!|puts |debugger|binding\.pry|pdb\.|spew\.|Logf\(|log\.Print)'
  commented-code: '(?m)^\s*(//|#|/\*)\s*(\S.*[;{}(]\s*$|[\w.]+\(.*\)\s*$|[\w.\[\], ]+ (:=|=|==) |(if|for|return|import|from|func|def|continue|break|defer)\b|[})]\s*$)'
  copyright: '(?i)copyright'
  deprecation: '(?i)deprecated'
  blank: '^\s*$'
  import: '^\s*(import\b|#\s*include\b|from \S+ import|use \S+;|(\w+ )?"[\w./-]+"\s*$)'
  panic: '\b(panic!?|throw|raise|abort|unreachable!)\b'
  else: '\belse\b'
  condition: '\b(if|else|unless)\b|^\s*}\s*$'
  trailer: '(?i)^(signed-off-by|co-authored-by|change-id|reviewed-by):'
  issue: '(?i)^\W*(fix(es|ed)?|close[sd]?|resolves?|updates?|for|issue|refs?|see)\b.*(#\d|/\d+)'
  return: '\b(return|if)\b'
  handled: '(?i)\b(err|error)\w* *[!=]= *(nil|null)|\b(catch|except|rescue)\b|print|log'
  sleep: '(?i)\bu?sleep\(|\btime\.After\('
  bare-panic: '\b(panic!?|throw new \w+|raise \w+)\("[^"%{]*"\)'
  space-indent: '^\t* +[^ *]'
  local-var: '^\s+var \w+ [\w.*\[\]]+$'
  unlock: '^\s+[\w.]+\.R?Unlock\(\)'
  number: '[(,=*<>] ?([3-9]|[1-9][0-9]+)\b'
  bare-log: '(?i)\blog\w*\.\w+\((ctx, )?"[^"%]*"\)'
  exported: '^(func (\([^)]*\) )?|type |var |const |pub |export |\s*public )[A-Z]'
  sized-integer: '^\s*(var )?\w+ +u?int(32|64)\b'
  concatenation: '\bbytes\.Buffer\b|\+= .*"'
  plain-failure: '\bt\.(Error|Fatal)f?\('
  initialism: '[a-z](Id|Ur[il]|Http|Json|Api|Sql|Uuid)s?([A-Z]|\b)'
  listing: '^\s*(//|#|\*).*\w, [^,]*[^, ] (and|or)\b'
  info-log: '(?i)\b\w*log\w*(\.|::)info'
  lock: '(?i)mutex|lock'
  assertion: '(?i)\b(assert|require|expect|want|t\.(Error|Fatal))'
  message: '(?i)(log|err|warn|info|debug|print|panic|throw|raise)\w*[.(].*["'']'
files:
  go: '\.go$'
  test: '(?i)(^|[/_.-])(tests?|specs?|testdata|testing|e2e|__tests__)([/_.-]|$)|\.txtar$|[a-z]Tests?\.\w+$'
  version: '(?i)(^|/)version(\.\w+)?$'
  managed: '(^|/)(vendor|node_modules|third_party)/|(^|/)go\.(sum|mod)$|\.lock$|-lock\.(json|yaml)$|\.pb\.go$|_pb2\.py$'
  c: '\.(c|cc|cpp|cxx|h|hh|hpp|m|mm)$'
  shell: '\.(sh|bash)$'
