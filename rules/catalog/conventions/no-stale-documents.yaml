version: 1
id: no-stale-documents
summary: Update the guides, decision records and notes that cite a file, flag or exported name which the change removes or renames.
why: A reader who follows a dead reference stops trusting the rest of the page.
advice: Edit the passage, mark the decision as superseded, or replace the note.
severity: warning
rule:
  forbid: len(staleCitations()) > 0
examples:
  - bad:
      base: {CONTRIBUTING.md: 'Run `tools/lint.sh` first.', tools/lint.sh: exit}
      deleted: [tools/lint.sh]
    good:
      base: {CONTRIBUTING.md: 'Run `tools/lint.sh` first.', tools/lint.sh: exit}
      deleted: [tools/lint.sh]
      files: {CONTRIBUTING.md: 'Run `make lint` first.'}
  - bad:
      base: {AGENTS.md: 'Open it with `store.Dial`.', store/a.go: "package store\n\nfunc Dial() {}\n"}
      files: {store/a.go: "package store\n\nfunc Open() {}\n"}
  - bad:
      base: {README.md: 'Try `app --dry-run`.', app.py: "parser.add_argument('--dry-run')\n"}
      files: {app.py: "parser.add_argument('--check')\n"}
  - good:
      base: {AGENTS.md: 'Open it with `store.Dial`.', store/a.go: "package store\n\nfunc Dial() {}\n"}
      files: {store/a.go: "package store\n", store/b.go: "package store\n\nfunc Dial() {}\n"}
  - good:
      base: {AGENTS.md: 'Never call `errors.Wrap`.', a.go: "package a\n\nvar x = errors.Wrap(nil)\n"}
      files: {a.go: "package a\n"}
