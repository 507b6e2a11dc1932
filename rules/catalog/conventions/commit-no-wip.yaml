version: 1
id: commit-no-wip
summary: Remove WIP, DRAFT or "do not merge" from the commit message once the change is ready for review.
why: The marker tells reviewers to wait, and once merged it stays in the history.
advice: Reword the commit, or keep the change a draft until it is finished.
severity: warning
rule:
  each: commit
  when: commit.kind == "normal"
  # Only where it stands as a tag: "Hide WIP changes" is about the word.
  forbid: >-
    let marker = `(?i:wip|dnm|do[ -]not[ -](merge|submit)|work in progress)`;
    commit.subject matches `^(\[[^\]]*\] *)*(` + marker + `( *[:-] | *:|$)|(WIP|DNM|DRAFT|DO NOT (MERGE|SUBMIT))(:| [^a-z]|$))|(^|\s)[\[(](` + marker + `|DRAFT)[\])]| - WIP$`
    || commit.body matches `(?m)^[ *-]*WIP[.!]?$`
examples:
  - {bad: 'WIP: Retry uploads', good: Retry uploads}
  - bad: '[wip] Retry uploads'
  - bad: '[STORE-12] DRAFT Retry uploads'
  - bad: Retry uploads (do not merge)
  - bad: "Retry uploads\n\n- WIP"
  - good: Hide WIP changes from the list
  - good: 'draft: save the text every minute'
  - good: Do not merge adjacent ranges
  - good: Wipe the cache
