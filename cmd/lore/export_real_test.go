//go:build realtools

package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestRealExport builds an exported module, which takes too long for the plain run.
func TestRealExport(t *testing.T) {
	testscript.Run(t, scriptParams(t, "export"))
}
