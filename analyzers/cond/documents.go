package cond

import (
	"errors"
	"fmt"
)

// What reading costs, in the meter's units.
const (
	readCost     = 200 // for each call of read
	decodeCost   = 300 // for each byte of YAML or TOML
	maxDocuments = 8   // the decoded texts that an Env remembers
)

// readFile is read(path).
func readFile(env *Env, args []any) (any, error) {
	path, err := textArgument("read", args[0])
	if err != nil {
		return nil, err
	}
	if env.ReadFile == nil {
		return nil, errors.New("read() has no repository to look in")
	}
	text, err := env.ReadFile(path)
	env.meter.grant(path, len(text))
	return text, errors.Join(err, env.meter.charge(readCost))
}

// staleCitations is the function of that name.
func staleCitations(env *Env, _ []any) (any, error) {
	if env.StaleCitations == nil {
		return nil, errors.New("staleCitations() is for a rule on the whole change; remove each")
	}
	return env.StaleCitations()
}

// A document is a text in a format.
type document struct{ function, text string }

// decoder returns fromYAML or fromTOML. It remembers its last answers, as a rule may ask for each line.
func decoder(name string, decode func(*Env) func(string) (any, error)) function {
	return func(env *Env, args []any) (any, error) {
		text, err := textArgument(name, args[0])
		if err != nil {
			return nil, err
		}
		m := &env.meter
		if value, known := m.documents[document{name, text}]; known {
			return value, m.charge(int64(len(text) / 8)) // Looking it up hashes the text.
		}
		if decode(env) == nil {
			return nil, fmt.Errorf("%s() is not available here", name)
		}
		if err := m.charge(decodeCost * int64(len(text))); err != nil {
			return nil, err
		}
		value, err := decode(env)(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if m.documents == nil || len(m.documents) >= maxDocuments {
			m.documents = map[document]any{}
		}
		m.documents[document{name, text}] = value
		return value, m.build(value)
	}
}

// textArgument checks what the type checker could not: a value from a decoded file may be anything.
func textArgument(function string, value any) (string, error) {
	text, ok := value.(string)
	if !ok {
		return "", fmt.Errorf("%s() takes a string, and got %.40v; use string() for a number, or ?? \"\" for what may be missing", function, fmt.Sprint(value))
	}
	return text, nil
}
