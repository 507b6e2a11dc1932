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
  forbid: line.comment == "" && not (line.text matches `(?i)(Users|home)[\\/]+(user(name)?|me|you\w*|my\w*|name|foo|bar|example|alice|bob|jo(hn|e)\w*|jane\w*|shared|public|default|\w*runner\w*|\w*admin\w*|jenkins|travis|vagrant|distiller)[\\/]`)
examples:
  - {bad: logs=/home/kim/Documents/store, good: logs=/home/store/logs, path: store.properties}
  - {bad: 'cd /Users/kim/store', good: 'cd /Users/$USER/store', path: build.sh}
