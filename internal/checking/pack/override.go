package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/lore/lore/rules"
)

// override returns a pack's convention as the project has changed it.
func override(c rules.Convention, overrides map[string]rules.Override) rules.Convention {
	o, found := overrides[c.ID]
	if !found {
		return c
	}
	c.Status, c.Severity, c.Origin.Override = cmp.Or(o.Status, c.Status), cmp.Or(o.Severity, c.Severity), &o
	if o.Paths != nil {
		c.Paths = o.Paths
	}
	if o.Exclude != nil {
		c.Exclude = o.Exclude
	}
	if len(o.Options) > 0 && c.Rule != nil {
		rule := *c.Rule
		rule.Options = rules.Options{}
		maps.Copy(rule.Options, c.Rule.Options)
		maps.Copy(rule.Options, o.Options)
		// The pack's examples show the pack's options, and need not hold under others.
		c.Rule, c.Examples = &rule, nil
	}
	return c
}

// refusal says why a project may not override a pack's convention like this, or returns "".
func refusal(c rules.Convention, o rules.Override) string {
	switch key := weakens(c, o); {
	case c.Locked && key != "":
		return fmt.Sprintf("%s is locked by %s, so its %s cannot be overridden like this; a repository can only raise its status or severity", c.ID, c.Origin.Pack, key)
	case len(o.Options) > 0 && c.Rule == nil:
		return fmt.Sprintf("%s has no rule, and so no options; remove them", c.ID)
	case (o.Status == rules.Retired || o.Status == rules.Proposed) && strings.TrimSpace(o.Reason) == "":
		return fmt.Sprintf(`opting out of %s needs a "reason"`, c.ID)
	}
	// The compiler would refuse these too, but at the pack's file, which the project cannot edit.
	for _, name := range slices.Sorted(maps.Keys(o.Options)) {
		if old, has := c.Rule.Options[name]; has && c.Rule.Kind() == rules.ExprRule && kindOf(old) != kindOf(o.Options[name]) {
			return fmt.Sprintf("the option %s of %s is %s; want %s, as the pack's %s is", name, c.ID, o.Options[name], kindOf(old), old)
		}
	}
	return ""
}

func kindOf(value json.RawMessage) string {
	switch parsed := gjson.ParseBytes(value); {
	case parsed.Type == gjson.Number:
		return "a number"
	case parsed.Type == gjson.String:
		return "a string"
	case parsed.IsBool():
		return "true or false"
	case parsed.IsArray():
		return "a list"
	}
	return "a mapping"
}

// weakens names the first key of an override that may let more through. Of paths and options, nobody can tell.
func weakens(c rules.Convention, o rules.Override) string {
	statuses := []rules.Status{rules.Retired, rules.Proposed, rules.Trial, rules.Active}
	severities := []rules.Severity{rules.Note, rules.Warning, rules.Error}
	switch {
	case o.Status != "" && slices.Index(statuses, o.Status) < slices.Index(statuses, c.EffectiveStatus()):
		return "status"
	case o.Severity != "" && slices.Index(severities, o.Severity) < slices.Index(severities, c.EffectiveSeverity()):
		return "severity"
	case o.Paths != nil:
		return "paths"
	case o.Exclude != nil:
		return "exclude"
	case len(o.Options) > 0:
		return "options"
	}
	return ""
}
