id: changelog
summary: Note a change of the API in the changelog.
severity: warning
rule:
  when: any(files, glob(.path, "api/**"))
  require: any(files, .path == "CHANGELOG.md")
examples:
  - bad:
      title: Add orders
      description: With paging.
      labels: [api]
      author: author-1
      source_branch: orders
      target_branch: main
      year: 2025
      commits: [Add orders]
      base: {api/old.txt: old}
      files: {api/new.txt: new}
      deleted: [api/old.txt]
    good: {files: {api/new.txt: new, CHANGELOG.md: Orders}}
