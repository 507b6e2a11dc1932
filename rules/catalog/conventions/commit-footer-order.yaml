version: 1
id: commit-footer-order
summary: Keep the footers of a commit message in the project's order, such as Change-Id before Signed-off-by.
why: Tools and readers find each trailer in its usual place.
advice: Reorder the lines.
severity: note
rule:
  each: commit
  when: commit.kind == "normal" && options.first != options.last
  forbid: 'commit.body matches `(?i)(^|\n)` + options.last + `: [^\n]*\n([^\n]+\n)*` + options.first + ": "'
  options: {first: Change-Id, last: Signed-off-by}
examples:
  - bad: "Add retries\n\nSigned-off-by: A <a@example.com>\nChange-Id: I12"
    good: "Add retries\n\nChange-Id: I12\nSigned-off-by: A <a@example.com>"
