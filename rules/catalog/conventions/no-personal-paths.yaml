version: 1
id: no-personal-paths
summary: Do not commit a hard-coded path into your own home directory.
why: An absolute path with a user's name works on one machine only.
advice: Use a relative path, $HOME or a setting.
severity: warning
exclude: [%tests%, '**/*{Test,Tests,Spec}.*', '**/*.{md,rst,adoc}']
rule:
  each: line
  # A folder in /home may be a service's, so there it takes one that only a person has.
  when: line.text matches `(^|[\s"'=:(>])(/Users/|[A-Z]:[\\/]+Users[\\/]+)[A-Za-z][\w.-]+[\\/]|/home/[a-z][\w.-]+/(Documents|Desktop|Downloads|IdeaProjects|[Pp]rojects)/`
  # A route of a web service may start with /Users too.
  forbid: >-
    line.comment == "" && not (line.text matches `(?i)(Users|home)[\\/]+(user(name)?|me|you\w*|my\w*|name|foo|bar|example|alice|bob|jo(hn|e)\w*|jane\w*|shared|public|default|\w*runner\w*|\w*admin\w*|jenkins|travis|vagrant|distiller)[\\/]`)
    && not (line.text matches `(?i)(\b(get|post|put|patch|delete|fetch|route|\w*mapping)\(|\b(href|action|url|to) ?[=:] ?)["']/Users/`)
examples:
  - {bad: logs=/home/kim/Documents/store, good: logs=/home/store/logs, path: store.properties}
  - {bad: 'cd /Users/kim/store', good: 'cd /Users/$USER/store', path: build.sh}
  - {good: 'client.get("/Users/search/all")', path: store.py}
