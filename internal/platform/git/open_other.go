//go:build !linux

package git

import "os"

func openIn(root *os.Root, name string) (*os.File, error) { return root.Open(name) }
