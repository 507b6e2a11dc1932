version: 1
id: commit-no-repeated-signoff
summary: Sign a commit off once for each person.
why: A second sign-off is usually left by amending under another address, and confuses who certified the work.
advice: Remove the extra Signed-off-by line.
severity: warning
rule:
  each: commit
  forbid: |
    let signoffs = filter(split(commit.body, "\n"), # startsWith "Signed-off-by:");
    len(uniq(map(signoffs, lower(split(#, "<")[0])))) < len(signoffs)
examples:
  - bad: "Retry uploads\n\nSigned-off-by: dev-1 <dev-1@example.com>\nSigned-off-by: dev-1 <dev-1@example.org>"
    good: "Retry uploads\n\nSigned-off-by: dev-1 <dev-1@example.com>"
  - good: "Retry uploads\n\nSigned-off-by: dev-1 <dev-1@example.com>\nSigned-off-by: dev-2 <dev-2@example.com>"
