version: 1
id: description-checklist-done
summary: Finish the checklist in the description before asking for review.
why: An open box is work that the author or the template says is still to do.
advice: Do the item and tick it, remove it if it does not apply, or mark the change as a draft.
severity: warning
rule:
  when: not draft
  forbid: description matches `(^|\n) *[-*] \[ \]`
examples:
  - bad: {title: Retry uploads, description: "- [x] Code\n- [ ] Tests"}
    good: {title: Retry uploads, description: "- [x] Code\n- [x] Tests"}
  - good: {title: 'Draft: Retry uploads', description: '- [ ] Tests'}
