version: 1
id: commit-no-code-fences
summary: Set code off in a commit message by indenting it, not with Markdown fences.
why: Git shows a message as plain text, where fences are noise. Indented code reads well there and on the forge.
advice: Remove the backticks, and indent the lines by a tab or four spaces.
severity: warning
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: commit.body contains "```" || commit.body matches "(^|\n)(\t|    )`[^`\n]+`(\n|$)"
examples:
  - bad: "Fix the build\n\n```\ngo build ./...\n```"
    good: "Fix the build\n\n    go build ./..."
  - good: "Fix the build\n\nRun `go build` first."
