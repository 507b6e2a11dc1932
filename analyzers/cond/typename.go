package cond

import (
	"regexp"
	"strings"
	"sync"
)

var typeName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`interface ?\{\}|\w[\w./-]*`) })

// Spelling returns the one way in which a condition knows a type that Go lets one write in several.
// A [Hole] gives its type so, and the constants that it is compared with are respelled to match.
func Spelling(name string) string {
	return typeName().ReplaceAllStringFunc(name, func(part string) string {
		switch part {
		case "interface{}", "interface {}":
			return "any"
		case "uint8":
			return "byte"
		case "os.FileMode", "os.FileInfo", "os.DirEntry", "os.PathError":
			return "io/fs" + strings.TrimPrefix(part, "os")
		}
		return part
	})
}
