package llm

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Redacted stands in for a secret.
const Redacted = "[REDACTED]"

// Redact replaces the client's own secrets, and whatever looks like a secret,
// with [Redacted]. The text keeps its lines, and redacting it again changes nothing.
func (c *Client) Redact(text string) string {
	text = c.hide(text)
	p := secretPatterns()
	text = p.privateKey.ReplaceAllStringFunc(text, func(block string) string {
		return p.keyMaterial.ReplaceAllString(block, Redacted)
	})
	var out strings.Builder
	previous := ""
	for line := range strings.Lines(text) {
		// In a diff, the old value and the new both follow the name.
		if !strings.Contains(line, "value:") {
			previous = line
		} else if p.variable.MatchString(previous) || p.variable.MatchString(line) {
			line = p.value.ReplaceAllString(line, "${1}"+Redacted)
		}
		out.WriteString(p.redactLine(line))
	}
	return out.String()
}

// redactLine runs the slow patterns only on the few lines that could match them.
func (p patterns) redactLine(text string) string {
	if slices.ContainsFunc(strings.Fields(text), func(word string) bool { return len(word) >= 15 }) {
		text = p.token.ReplaceAllString(text, Redacted)
	}
	if strings.Contains(text, "@") {
		text = p.urlPassword.ReplaceAllString(text, "${1}${3}"+Redacted+"${2}${4}")
	}
	lower := strings.ToLower(text)
	if !slices.ContainsFunc([]string{"secret", "pass", "pwd", "token", "credential", "key", "bearer ", "basic "},
		func(word string) bool { return strings.Contains(lower, word) }) {
		return text
	}
	for _, pattern := range p.named {
		text = pattern.ReplaceAllStringFunc(text, func(match string) string {
			parts := pattern.FindStringSubmatch(match)
			if !looksSecret(parts[1], parts[2]) {
				return match
			}
			return parts[1] + Redacted + match[len(parts[1])+len(parts[2]):]
		})
	}
	return text
}

// hide removes the configured secrets. A very short one is a placeholder, and would take ordinary words with it.
func (c *Client) hide(text string) string {
	for _, secret := range c.config.Secrets {
		if len(secret) >= 8 && !strings.Contains(secret, "\n") {
			text = strings.ReplaceAll(text, secret, Redacted)
		}
	}
	return text
}

type patterns struct {
	privateKey, keyMaterial, token, urlPassword *regexp.Regexp

	variable, value *regexp.Regexp // the two lines of an environment variable in a manifest

	named []*regexp.Regexp // the groups are what names the value, and the value
}

var secretPatterns = sync.OnceValue(func() patterns {
	const name = `(?:secret|passw(?:or)?d|passphrase|_pass\b|(?-i:[a-z]Pass\b)|pwd|token|credential|(?:api|access|private|account|signing|encryption)[_-]?key)[\w.-]*["']?\]?`
	const inQuotes = `["'` + "`" + `])([^"'` + "`" + `\n]{6,})`
	return patterns{
		privateKey:  regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|\z)`),
		keyMaterial: regexp.MustCompile(`[A-Za-z0-9/][A-Za-z0-9+/=]{15,}|[A-Za-z0-9/][A-Za-z0-9+/]*=+`),
		token: regexp.MustCompile(`\b(?:` + strings.Join([]string{
			`gh[pousr]_[A-Za-z0-9]{20,}`, `github_pat_\w{20,}`, `gl[a-z]{2,5}-[\w-]{20,}(?:\.[\w-]+)*`,
			`(?:AKIA|ASIA)[A-Z0-9]{16}`, `AIza[\w-]{30,}`, `ya29\.[\w-]{20,}`, `xox[a-z]-[\w-]{10,}`,
			`sk-[\w-]{20,}`, `[sr]k_(?:live|test)_\w{16,}`, `(?:npm|hf)_[A-Za-z0-9]{30,}`, `pypi-[\w-]{50,}`,
			`SG\.[\w-]{16,}\.[\w-]{16,}`, `eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`, `hooks\.slack\.com/services/[\w/]+`,
		}, "|") + `)`),
		urlPassword: regexp.MustCompile(`(://[^\s/:@]*:)[^\s/@]+(@)|(\w:)[^\s/"':]+(@(?:tcp\(|unix\(|/))`),
		variable:    regexp.MustCompile(`(?i)\bname: *["']?[\w.-]*` + name + `\s*(?:$|[#,])`),
		value:       regexp.MustCompile(`(\bvalue: *["']?)[^\s"'${\[][^\n"'}]{4,}[^\s"'}]`),
		named: []*regexp.Regexp{
			regexp.MustCompile(`(?i)(` + name + `(?:[ \t]+string|:[ \t]*&?[\w.\[\]]+)?[ \t]*(?::=|=>|[:=])[ \t]*(?:\[\]byte\()?` + inQuotes),
			regexp.MustCompile(`(?i)((?:set|with)_?password\(` + inQuotes),
			regexp.MustCompile(`(?i)((?:set|put)\w*\(["'][\w.-]*` + name + `,[ \t]*` + inQuotes),
			regexp.MustCompile(`(?i)(<[\w.-]*` + name + `>)([^\s<]{6,})</`),
			regexp.MustCompile(`(\bENV [\w.-]*(?i:` + name + `) +)([^\s"'=]{6,})`),
			regexp.MustCompile(`(?im)(` + name + `(?:=|[ \t]*[:=][ \t]+|:))([^\s"'(),;&` + "`" + `]{6,})(?:[\s;&"']|$)`),
			regexp.MustCompile(`(\b(?:Bearer|Basic) )([\w.~+/=-]{16,})`),
		},
	}
})

// looksSecret tells a value from code that only handles one, such as token = cfg.Token or "${TOKEN}".
func looksSecret(before, value string) bool {
	if strings.Contains(value, Redacted) || strings.ContainsAny(value[:1], "${<%") {
		return false
	}
	password := strings.Contains(strings.ToLower(before), "pass")
	quoted := strings.ContainsAny(before[len(before)-1:], "\"'`")
	switch {
	case strings.Contains(value, " "):
		return password && strings.ContainsFunc(value, unicode.IsDigit)
	case strings.ContainsFunc(value, unicode.IsDigit):
		return true
	case quoted:
		return password || len(value) >= 16
	}
	// In Go and its kin, an equals sign has spaces around it; in environment files and YAML it has not.
	return !strings.HasSuffix(before, "= ") && !strings.ContainsAny(value, ".[") && (password || len(value) >= 16)
}
