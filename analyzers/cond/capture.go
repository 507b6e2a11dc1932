package cond

import (
	"strings"

	"github.com/lore/lore/internal/platform/codetext"
)

// capture returns the first match's first group, or the match itself if the regular expression has no group.
func capture(env *Env, args []any) (any, error) {
	text, re, err := searchArguments(env, "capture", args)
	if err != nil {
		return nil, err
	}
	return captured(text, re.re.FindStringSubmatchIndex(text)), nil
}

func captureAll(env *Env, args []any) (any, error) {
	text, re, err := searchArguments(env, "captureAll", args)
	if err != nil {
		return nil, err
	}
	matches, err := allMatches(env, re.re, text)
	all := []string{}
	for _, match := range matches {
		all = append(all, captured(text, match))
	}
	return all, err
}

// substitute replaces every match. In the replacement, ${1} is the first group.
func substitute(env *Env, args []any) (any, error) {
	text, re, err := searchArguments(env, "substitute", args)
	if err != nil {
		return nil, err
	}
	with, err := textArgument("substitute", args[2])
	if err != nil {
		return nil, err
	}
	matches, err := allMatches(env, re.re, text)
	if err != nil {
		return nil, err
	}
	// Each $ may stand for a whole match, and the matches together are no longer than the text.
	if err := env.meter.reserve(int64(len(matches))*int64(len(with)) + int64(len(text))*int64(1+strings.Count(with, "$"))); err != nil {
		return nil, err
	}
	var out []byte
	done := 0
	for _, match := range matches {
		out = re.re.ExpandString(append(out, text[done:match[0]]...), with, text, match)
		done = match[1]
	}
	return string(out) + text[done:], nil
}

// searchArguments reads a text and a regular expression, and charges for one search.
func searchArguments(env *Env, function string, args []any) (string, *costedRegexp, error) {
	text, err := textArgument(function, args[0])
	if err != nil {
		return "", nil, err
	}
	re, isCompiled := args[1].(*costedRegexp)
	if !isCompiled {
		source, err := textArgument(function, args[1])
		if err != nil {
			return "", nil, err
		}
		if re, err = env.meter.regexp(source); err != nil {
			return "", nil, err
		}
	}
	return text, re, env.meter.charge(re.cost * int64(len(text)))
}

// maxMatches bounds one call, since each match starts a new search.
const maxMatches = 100_000

func allMatches(env *Env, re *codetext.Regexp, text string) ([][]int, error) {
	if !re.MayMatch(text) {
		return nil, nil
	}
	matches := re.FindAllStringSubmatchIndex(text, maxMatches+1)
	if len(matches) > maxMatches {
		return nil, errTooCostly
	}
	return matches, env.meter.reserve(int64(len(matches)) * itemSize)
}

func captured(text string, match []int) string {
	if len(match) > 2 {
		match = match[2:]
	}
	if match == nil || match[0] < 0 {
		return ""
	}
	return text[match[0]:match[1]]
}
