version: 1
id: commit-no-repeated-signoff
summary: Sign a commit off once.
why: A second sign-off is usually left by amending under another address, and confuses who certified the work.
advice: Remove the extra Signed-off-by line, unless it is another person's.
severity: warning
rule:
  each: commit
  when: not (commit.body matches `(?i)(^|\n)co-(authored|developed)-by:`)
  forbid: 'count(split(commit.body, "\n"), # startsWith "Signed-off-by:") > options.most'
  options: {most: 1}
examples:
  - bad: "Retry uploads\n\nSigned-off-by: dev-1 <dev-1@example.com>\nSigned-off-by: dev-1 <dev-1@example.org>"
    good: "Retry uploads\n\nSigned-off-by: dev-1 <dev-1@example.com>"
  - good: "Retry uploads\n\nCo-authored-by: dev-2 <dev-2@example.com>\nSigned-off-by: dev-1 <dev-1@example.com>\nSigned-off-by: dev-2 <dev-2@example.com>"
