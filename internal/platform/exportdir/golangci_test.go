package exportdir

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const exported = `
linters:
  enable: [forbidigo, errorlint]
  settings:
    forbidigo: {forbid: [{pattern: Exit, msg: No.}]}
    errorlint: {asserts: false, errorf: true}
  exclusions:
    rules:
      - {linters: [errorlint], path: _test}
      - {linters: [forbidigo], text: '\[no-exit', path: cmd}
`

func TestMergeGolangci(t *testing.T) {
	// A line that starts with + is added, and one that starts with ~ is removed.
	for name, patch := range map[string]string{
		"both run already": `# Ours.
version: "2"

linters:
  enable:
  - errorlint   # why
  - forbidigo
  # - later

  settings:
    lll: {line-length: 100}
+    forbidigo:
+      forbid:
+        - pattern: ^(fmt\.Print(|f|ln)|print|println)$
+        - {pattern: Exit, msg: No.}
+  exclusions:
+    rules:
+      - {linters: [forbidigo], text: '\[no-exit', path: cmd}

# The end.
issues: {}
`,
		"brackets and empty keys": `version: "2"
linters:
  # Sorted.
~  enable: [lll] # few
+  enable: [lll, forbidigo, errorlint] # few
  settings: # none yet
+    forbidigo:
+      forbid: [{pattern: Exit, msg: No.}]
+    errorlint:
+      asserts: false
+      errorf: true
  exclusions:
    rules:
    - path: x
      text: |
        a

        b
+    - {linters: [errorlint], path: _test}
+    - {linters: [forbidigo], text: '\[no-exit', path: cmd}
    paths: [y]
`,
	} {
		var before, after string
		for line := range strings.Lines(patch) {
			if line[0] != '+' {
				before += strings.TrimPrefix(line, "~")
			}
			if line[0] != '~' {
				after += strings.TrimPrefix(line, "+")
			}
		}
		saved := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
		for own, want := range map[string]string{before: after, after: after, saved(before): saved(after)} {
			got, err := MergeGolangci(own, []byte(exported))
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%s: %v\n%s", name, err, diff)
			}
		}
	}
}

func TestMergeGolangciChangesNoSetting(t *testing.T) {
	for own, want := range map[string]string{
		"linters: {}\n": "golangci-lint migrate",
		"version: '2'\nlinters:\n  disable: [errorlint]\n":                      "line 3 turns errorlint off",
		"version: '2'\nlinters:\n  settings:\n    errorlint: {errorf: false}\n": "line 4 sets linters.settings.errorlint.errorf",
		"version: '2'\nlinters:\n  enable: &all [lll]\n":                        "anchor",
		"version: '2'\nlinters: [\n":                                            "line 2",
	} {
		if _, err := MergeGolangci(own, []byte(exported)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v; want %q", own, err, want)
		}
	}
}
