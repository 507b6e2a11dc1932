version: 1
id: no-blocking-label
summary: Do not merge a change that is labelled as on hold.
why: The label is how a reviewer stops a change that is otherwise green.
advice: Settle what the label was added for, then remove it.
rule:
  forbid: 'any(labels, lower(#) in options.labels)'
  options:
    labels: [do not merge, do-not-merge, blocked, on hold]
examples:
  - bad: {title: Retry uploads, labels: [Do not merge]}
    good: {title: Retry uploads, labels: [unblocked]}
