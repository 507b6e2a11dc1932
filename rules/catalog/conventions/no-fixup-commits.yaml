version: 1
id: no-fixup-commits
summary: Squash fixup commits before merging.
why: A fixup is meant to disappear into the commit that it mends; merged alone, it explains nothing.
advice: Run git rebase --interactive --autosquash on the target branch.
rule:
  each: commit
  forbid: commit.kind == "fixup"
examples:
  - bad: "fixup! Retry failed uploads"
    good: Retry failed uploads
  - bad: "amend! Retry failed uploads"
  - good: Fix up the upload path
