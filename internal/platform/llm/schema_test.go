package llm

import (
	"encoding/json"
	"testing"
)

func sampleSchema() Schema {
	return Object(List(Object(Enum("a", "b").Named("id"), Int("").Named("n"))).Named("list"), String("").Named("note"), Bool("").Named("ok"))
}

func TestRead(t *testing.T) {
	const plain = `{"list":[],"note":"","ok":true}`
	for text, want := range map[string]string{
		"Sure:\n```json\n" + plain + "\n```":         plain,
		"<think>{hm}</think>" + plain:                plain,
		`{"list":null,"note":null,"ok":"Yes","x":1}`: plain,
		`{"list":[{"id":"A","n":"2"}],"ok":false}`:   `{"list":[{"id":"a","n":2}],"note":"","ok":false}`,

		`{}`:                                    "",
		`{"ok":true}`:                           "",
		`{"list":[],"ok":null}`:                 "",
		`{"list":[],"note":3,"ok":true}`:        "",
		`{"list":[{"id":"c","n":1}],"ok":true}`: "",
		`{"list":[{"id":"a","n":1}`:             "",
		plain + " or " + plain:                  "",
		"All good.":                             "",
	} {
		if got, err := sampleSchema().read(text); string(got) != want || (err == nil) != (want != "") {
			t.Errorf("read(%q) = %s, %v; want %q", text, got, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`x {"list":[{"id":"a","n":1}],"note":null,"ok":"no"} y`)
	f.Fuzz(func(t *testing.T, text string) {
		data, err := sampleSchema().read(text)
		var answer struct{ OK *bool }
		if err == nil && (json.Unmarshal(data, &answer) != nil || answer.OK == nil) {
			t.Errorf("read(%q) = %s, which has no decision", text, data)
		}
	})
}
