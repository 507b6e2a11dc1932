package dashboard

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	html "html/template"
	"strings"
	text "text/template"

	"github.com/lore/lore/internal/platform/escape"
)

//go:embed *.tmpl
var templates embed.FS

var (
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// HTML returns one page that needs no other file. Its policy lets a browser
// fetch nothing, and run only the style and the script that are embedded here.
func (p *Page) HTML() ([]byte, error) { return renderHTML("page.html.tmpl", p) }

func renderHTML[T any](name string, page T) ([]byte, error) {
	style, script := escape.Text(style), escape.Text(script) // As they will stand in the output, for the hashes.
	t, err := html.New(name).Funcs(html.FuncMap{
		"count": count, "number": number, "spans": spans,
		"style":  func() html.CSS { return html.CSS(style) },
		"script": func() html.JS { return html.JS(script) },
		"policy": func() string {
			return fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; base-uri 'none'; form-action 'none'", hash(style), hash(script))
		},
	}).ParseFS(templates, "*.html.tmpl")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, page)
	return []byte(escape.Text(out.String())), err
}

// Markdown returns the page for a wiki or an issue. It mentions nobody.
func (p *Page) Markdown() ([]byte, error) { return renderMarkdown("page.md.tmpl", p) }

func renderMarkdown[T any](name string, page T) ([]byte, error) {
	t, err := text.New(name).Funcs(text.FuncMap{
		"count": count, "number": number, "text": escape.Markdown, "link": escape.Link, "fence": escape.Fence, "code": escape.Code,
	}).ParseFS(templates, name)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, page)
	return out.Bytes(), err
}

func hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// A span is a run of a sentence, in backticks or out of them.
type span struct {
	Text string
	Code bool
}

func spans(sentence string) []span {
	parts := strings.Split(sentence, "`")
	if len(parts)%2 == 0 {
		return []span{{Text: sentence}}
	}
	list := make([]span, len(parts))
	for i, part := range parts {
		list[i] = span{Text: part, Code: i%2 == 1}
	}
	return list
}
