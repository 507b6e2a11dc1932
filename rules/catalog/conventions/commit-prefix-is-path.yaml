version: 1
id: commit-prefix-is-path
summary: The prefix of a commit's subject is the path of a folder that it changes.
why: A prefix that names the wrong package hides the commit from those who search the log for the right one.
advice: Use the folder's path from the repository's root, or "all" for a change throughout.
severity: warning
rule:
  each: commit
  when: 'commit.kind == "normal" && commit.subject matches `^[a-z0-9_./-]+: ` && not (split(commit.subject, ":")[0] in options.allow)'
  require: any(files, .path startsWith split(commit.subject, ":")[0])
  options:
    allow: [all, build, ci, deps, doc, docs]
examples:
  - bad: {commits: ['http: close the body'], files: {internal/http/client.txt: x}}
    good: {commits: ['internal/http: close the body'], files: {internal/http/client.txt: x}}
  - good: {commits: ['all: fix spelling'], files: {internal/http/client.txt: x}}
