//go:build cgo

package syntax

// #include "parse.h"
import "C"

import (
	"errors"
	"sync"
	"unsafe"

	sitter "github.com/tree-sitter/go-tree-sitter"
	c "github.com/tree-sitter/tree-sitter-c/bindings/go"
	cpp "github.com/tree-sitter/tree-sitter-cpp/bindings/go"
	java "github.com/tree-sitter/tree-sitter-java/bindings/go"
	python "github.com/tree-sitter/tree-sitter-python/bindings/go"
	ruby "github.com/tree-sitter/tree-sitter-ruby/bindings/go"
	rust "github.com/tree-sitter/tree-sitter-rust/bindings/go"
	typescript "github.com/tree-sitter/tree-sitter-typescript/bindings/go"
)

// Available says whether this build can parse.
const Available = true

func language(name string) unsafe.Pointer {
	switch name {
	case "python":
		return python.Language()
	case "typescript":
		return typescript.LanguageTypescript()
	case "tsx":
		return typescript.LanguageTSX()
	case "java":
		return java.Language()
	case "c":
		return c.Language()
	case "cpp":
		return cpp.Language()
	case "rust":
		return rust.Language()
	case "ruby":
		return ruby.Language()
	}
	panic("syntax: no grammar " + name)
}

func readSymbols(name string) *symbols {
	l := sitter.NewLanguage(language(name))
	s := &symbols{fields: []string{""}}
	for id := range uint16(l.NodeKindCount()) {
		s.kinds = append(s.kinds, kind{name: l.NodeKindForId(id), named: l.NodeKindIsNamed(id)})
	}
	for id := range uint16(l.FieldCount()) {
		s.fields = append(s.fields, l.FieldNameForId(id+1))
	}
	return s
}

// The Go binding sends every malloc of the parser through a call back into Go. This undoes that.
var useMalloc = sync.OnceFunc(func() { C.ts_set_allocator(nil, nil, nil, nil) })

// parse calls use with records that last only until it returns.
func parse(name string, content []byte, use func([]record)) error {
	useMalloc()
	text := (*C.char)(unsafe.Pointer(unsafe.SliceData(content)))
	tree := C.lore_parse((*C.TSLanguage)(language(name)), text, C.uint32_t(len(content)), maxDepth)
	if tree.records == nil {
		return errors.New("is too deeply nested or too broken to parse; add it to exclude if it need not be checked")
	}
	defer C.free(unsafe.Pointer(tree.records))
	use(unsafe.Slice((*record)(unsafe.Pointer(tree.records)), tree.count))
	return nil
}
