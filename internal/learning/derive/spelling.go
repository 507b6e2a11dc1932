package derive

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// ScriptFunctions are the global functions of JavaScript that a project may rule out.
const ScriptFunctions = "eval alert confirm prompt require fetch escape unescape parseInt parseFloat isNaN isFinite setTimeout setInterval"

var (
	methodCall   = lazy.Regexp(`^([$\w.]+)\.(\w+)\(\$\*\w+\)$`)
	functionCall = lazy.Regexp(`^(\w+)\(`)
)

// OtherSpellings returns the patterns for what a call does under another syntax: Java's System::exit, a browser's window.alert.
func OtherSpellings(language lang.Language, pattern string) []string {
	method, function := methodCall().FindStringSubmatch(pattern), functionCall().FindStringSubmatch(pattern)
	switch {
	case language == lang.Java && method != nil:
		return []string{method[1] + "::" + method[2]}
	case (language == lang.JavaScript || language == lang.TypeScript) && function != nil && function[1] != "require" && has(ScriptFunctions, function[1]):
		return []string{"window." + pattern, "globalThis." + pattern}
	}
	return nil
}

// completed returns a rule with what its language is known to add to two edits, which rarely show it.
func completed(r rules.Rule, language lang.Language) rules.Rule {
	if language == lang.Python && slices.Equal(r.Pattern, rules.Strings{"open($*_)"}) && r.Where == "" && slices.ContainsFunc(r.Lacks, isForText) {
		r.Pattern, r.Where = rules.Strings{"open($*args)"}, "not (args.text matches `[\"'][rwax+]*b[rwax+]*[\"']`)"
	}
	// A reference has no arguments to test.
	if language == lang.Java && (r.Where != "" || len(r.Lacks)+len(r.Has)+len(r.NotFollowedBy)+len(r.NotInside) > 0) {
		return r
	}
	var patterns, fixes rules.Strings
	for _, pattern := range r.Pattern {
		patterns = append(patterns, OtherSpellings(language, pattern)...)
	}
	if len(patterns) == 0 {
		return r
	}
	for _, fix := range r.Fix {
		fixes = append(fixes, OtherSpellings(language, fix)...)
	}
	r.Pattern, r.Fix = slices.Concat(r.Pattern, patterns), slices.Concat(r.Fix, fixes)
	if len(r.Fix) != len(r.Pattern) {
		r.Fix, r.UnsafeFix = nil, false
	}
	return r
}

// isForText reports whether an argument of Python's open is an error in binary mode.
func isForText(argument string) bool {
	name, _, _ := strings.Cut(argument, "=")
	return has("encoding errors newline", name)
}
