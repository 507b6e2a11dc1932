# What discovery needs to know of a convention beyond its file. Values are listed strictest first.
# A summary is a template over the options, for where the convention's own would say too little once they are fitted.
title-prefix:
  options:
    prefix: ['([a-z0-9_./{},*-]+|[A-Z]{4,}[.a-z]*)(, ?[a-z0-9_./{},*-]+)*', '[^ :]+(, ?[^ :]+)*']
title-length:
  summary: Keep the title to {{.width}} characters.
  options:
    width: [50, 60, 72, 76, 80, 100]
title-ticket:
  options:
    ticket: ['^\[[A-Z][A-Z0-9]+-[0-9]+\]', '^\[?[A-Z][A-Z0-9]+-[0-9]+\b', '\b[A-Z][A-Z0-9]+-[0-9]+\b', '#[0-9]+\b']
description-required:
  options:
    min_length: [100, 50, 20, 1]
label-required:
  options:
    prefix: ['type::', 'type/', 'type:', kind/, area/, component/, '']
change-size:
  summary: Keep a change to {{.lines}} lines.
  options:
    lines: [200, 400, 500]
commit-subject-length:
  summary: Keep the subject of a commit to {{.width}} characters.
  options:
    width: [50, 60, 72, 76, 80, 100]
commit-subject-prefix:
  options:
    prefix: ['([a-z0-9_./{},*-]+|[A-Z]{4,}[.a-z]*)(, ?[a-z0-9_./{},*-]+)*', '[^ :]+(, ?[^ :]+)*']
commit-body-wrap:
  summary: Wrap the body of a commit message at {{.width}} characters.
  options:
    width: [72, 76, 80, 100]
commit-body-not-narrow:
  options:
    width: [60, 50]
commit-ticket:
  options:
    ticket: ['\b[A-Z][A-Z0-9]+-[0-9]+\b', '\b[A-Z][A-Z0-9]+-[0-9]+\b|#[0-9]+\b']
commit-count:
  options:
    most: [1, 3, 5, 10]
version-format:
  options:
    suffix: ['-dev', '-SNAPSHOT', '(-dev)?', '(-SNAPSHOT)?', '(-[0-9A-Za-z.]+)?']
license-header:
  options:
    header: [SPDX-License-Identifier|Code generated, Copyright|Code generated, Copyright|SPDX-License-Identifier|Code generated]
  linters: [goheader]
line-length:
  summary: Keep lines of code and comments to {{.width}} characters.
  options:
    width: [80, 90, 100, 120, 140]
  linters: [lll, golines]
no-xxx-comments:
  options:
    markers: [[XXX, FIXME, HACK], [XXX, FIXME], [XXX]]
  linters: [godox]
todo-names-issue:
  options:
    reference: ['#[0-9]+|\b[A-Z][A-Z0-9]+-[0-9]+\b|https?://', '(TODO|FIXME) ?\([^)]+\)|#[0-9]+|\b[A-Z][A-Z0-9]+-[0-9]+\b|https?://']
go-mod-no-local-replace:
  linters: [gomoddirectives]
go-mod-no-replace:
  linters: [gomoddirectives]
nolint-needs-reason:
  linters: [nolintlint]
gofmt:
  linters: [gofmt, gofumpt, goimports]
import-groups:
  linters: [gci, goimports]
no-dot-imports:
  linters: [revive]
no-ioutil:
  linters: [staticcheck]
no-deprecated-std:
  linters: [staticcheck]
no-superseded-modules:
  linters: [depguard, exptostd]
public-avoids-internal:
  linters: [depguard]
no-debug-prints:
  linters: [forbidigo]
no-exit-in-library:
  linters: [revive]
no-init:
  linters: [gochecknoinits]
no-default-http-client:
  linters: [noctx]
no-commented-out-code:
  options:
    min_lines: [1, 2, 3]
  linters: [gocritic]
doc-comment:
  summary: Give each {{if eq .unexported "false"}}exported {{end}}function, method{{if has .kinds "field"}}, type and field{{else}} and type{{end}} a doc comment.
  options:
    unexported: [true, false]
    kinds: [[func, method, type, interface-method, field], [func, method, type]]
  linters: [revive]
package-comment:
  linters: [revive]
doc-starts-with-name:
  options:
    unexported: [true, false]
    kinds: [[func, method, type, interface-method, field], [func, method, type]]
  linters: [revive, godoclint]
doc-ends-with-period:
  options:
    kinds: [[package, func, method, type, interface-method, const, var, field], [package, func, method, type]]
  linters: [godot]
doc-links:
  options:
    unexported: [true, false]
deprecation-paragraph:
  linters: [gocritic]
comment-leading-space:
  linters: [gocritic]
us-spelling:
  linters: [misspell]
initialisms:
  linters: [revive, staticcheck]
mixed-caps:
  linters: [revive, staticcheck]
package-name:
  linters: [revive]
receiver-name:
  linters: [revive, staticcheck]
receiver-consistent:
  linters: [revive, staticcheck]
mutex-name:
  summary: Name a mutex {{if has .require "mtx"}}mtx{{else if has .require "lock"}}lock{{else if has .require "mutex"}}mutex{{else}}mu{{end}}, or after what it guards with that as the suffix.
  options:
    require: [^mu$|Mu$, ^mtx$|Mtx$, ^lock$|Lock$, ^mutex$|Mutex$]
error-variable-name:
  linters: [errname, revive, staticcheck]
no-builtin-shadowing:
  options:
    allow: [[], [min, max, clear]]
  linters: [predeclared, revive]
errors-is:
  linters: [errorlint]
errors-as:
  linters: [errorlint]
wrap-errors:
  linters: [errorlint]
error-strings:
  linters: [revive, staticcheck]
use-errorf:
  linters: [revive, staticcheck]
handle-errors:
  options:
    blank: [always, unexplained, never]
  linters: [errcheck]
no-always-nil-error:
  options:
    exported: [true, false]
  linters: [unparam]
inline-error-check:
  options:
    width: [160, 80]
error-path-first:
  linters: [revive]
early-return:
  options:
    min_lines: [4, 6, 10]
  linters: [revive]
no-else-after-return:
  options:
    else_if: [true, false]
  linters: [revive]
join-nested-ifs:
  options:
    max_width: [120, 80]
  linters: [gocritic]
no-naked-return:
  linters: [nakedret]
switch-default:
  linters: [revive]
short-variable-declaration:
  linters: [staticcheck]
no-unused-names:
  linters: [unused]
context-first:
  linters: [revive]
pass-context:
  linters: [contextcheck]
no-context-in-struct:
  linters: [containedctx]
defer-cancel:
  linters: [govet]
defer-unlock:
  options:
    min_unlocks: [1, 2]
no-defer-in-loop:
  linters: [gocritic, revive]
typed-atomics:
  linters: [modernize]
use-any:
  linters: [modernize, revive]
use-slices:
  linters: [modernize]
use-strings-cut:
  linters: [modernize]
use-time-since:
  linters: [staticcheck]
modern-go:
  linters: [modernize]
no-copied-locks:
  linters: [govet]
log-key-style:
  summary: Write the keys of structured logs in {{.style}} case.
  options:
    style: [snake, kebab, camel]
  linters: [sloglint]
log-message-style:
  summary: '{{if eq .forbid "[A-Z _]"}}Write log messages in lower case, with hyphens between the words.{{else}}Start log messages {{if has .forbid "^[a-z]"}}with a capital{{else}}in lower case{{end}}, and do not end them with a period.{{end}}'
  options:
    forbid: ['[A-Z _]', '^[A-Z][a-z]+ |[^.]\.$', '^[a-z]+ |[^.]\.$']
  linters: [sloglint]
metric-names:
  linters: [promlinter]
struct-tag-style:
  summary: Write the names in JSON and YAML tags in {{.style}} case.
  options:
    style: [snake, camel, kebab]
  linters: [tagliatelle]
test-helpers-marked:
  linters: [thelper]
use-testing-cleanup:
  linters: [usetesting]
named-constants:
  linters: [mnd]
return-logged-errors:
  options:
    all: [true, false]
