//go:build !cgo

package syntax

// Available says whether this build can parse.
const Available = false

func readSymbols(string) *symbols { return &symbols{} }

func parse(string, []byte, func([]record)) error { return ErrNoParser }
