package llm

import (
	"strings"
	"testing"
)

func TestRedact(t *testing.T) {
	client := New(Config{Secrets: []string{"the-forge's-own"}})
	filler := strings.Repeat("aB3", 12)
	for text, want := range map[string]string{
		"use the-forge's-own here":                                             "use § here",
		"x := `ghp_" + filler + "`":                                            "x := `§`",
		"glpat-" + filler + " AIza" + filler:                                   "§ §",
		"id AKIA" + strings.Repeat("A", 16):                                    "id §",
		`+	dbPassword := "correcthorse"`:                                       `+	dbPassword := "§"`,
		`{"api_key": "a1b2c3d4"}`:                                              `{"api_key": "§"}`,
		"DB_PASSWORD=swordfish\nPORT=1":                                        "DB_PASSWORD=§\nPORT=1",
		"aws_secret_access_key = " + filler:                                    "aws_secret_access_key = §",
		"postgres://app:s3cret@db/x":                                           "postgres://app:§@db/x",
		"Authorization: Bearer " + filler:                                      "Authorization: Bearer §",
		`DB_PASS = "swordfish"`:                                                `DB_PASS = "§"`,
		`password: str = "swordfish"`:                                          `password: str = "§"`,
		`const apiKey: string = "a1b2c3d4";`:                                   `const apiKey: string = "§";`,
		`environ["API_TOKEN"] = "a1b2c3d4"`:                                    `environ["API_TOKEN"] = "§"`,
		`os.Setenv("DB_PASSWORD", "swordfish")`:                                `os.Setenv("DB_PASSWORD", "§")`,
		`"root:s3cret@tcp(db:3306)/app"`:                                       `"root:§@tcp(db:3306)/app"`,
		`dbPass := []byte("swordfish")`:                                        `dbPass := []byte("§")`,
		`c.SetPassword("swordfish")`:                                           `c.SetPassword("§")`,
		`"root:s3@cret@/app"`:                                                  `"root:§@/app"`,
		`{name: API_TOKEN, value: "two words"}`:                                `{name: API_TOKEN, value: "§"}`,
		" - name: API_TOKEN # CI\n-  value: swordfish\n+  value: marlinfish\n": " - name: API_TOKEN # CI\n-  value: §\n+  value: §\n",
		"ENV DB_PASSWORD swordfish":                                            "ENV DB_PASSWORD §",
		"<password>swordfish</password>":                                       "<password>§</password>",

		"+- name: DB_PASSWORD\n+  value: swordfish\n+- name: HOST\n+  value: database\n": "+- name: DB_PASSWORD\n+  value: §\n+- name: HOST\n+  value: database\n",

		"+-----BEGIN RSA PRIVATE KEY-----\n+" + filler + "\n+AA==\n+-----END RSA PRIVATE KEY-----\n": "+-----BEGIN RSA PRIVATE KEY-----\n+§\n+§\n+-----END RSA PRIVATE KEY-----\n",

		"token := lexer.NextToken()":     "",
		"Password: cfg.Password,":        "",
		`token: "${{ secrets.TOKEN }}"`:  "",
		`errToken = "token has expired"`: "",
		`keys("password", "username")`:   "",
		"task-manager-is-not-a-key-here": "",
	} {
		if want = strings.ReplaceAll(want, "§", Redacted); want == "" {
			want = text
		}
		if got := client.Redact(text); got != want || client.Redact(got) != got {
			t.Errorf("Redact(%q) = %q; want %q", text, got, want)
		}
	}
}

func FuzzRedactKeepsLines(f *testing.F) {
	f.Add("password = 'abc123456'\nBearer x\n-----BEGIN PRIVATE KEY-----\nAA==")
	client := New(Config{})
	f.Fuzz(func(t *testing.T, text string) {
		if got := client.Redact(text); strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Errorf("Redact(%q) = %q", text, got)
		}
	})
}
