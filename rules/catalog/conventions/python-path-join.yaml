version: 1
id: python-path-join
summary: Join paths with os.path.join or pathlib, not by concatenating strings with a slash.
why: It puts in exactly one separator.
advice: Call os.path.join.
severity: note
rule:
  language: python
  pattern: $folder + "$rest"
  where: folder.text matches `(?i)(dir|folder|path|directory)\)?$` && rest.text startsWith "/" && not (folder.text matches `(?i)url|uri|xpath`)
examples:
  - {bad: 'name = cache_dir + "/index"', good: 'name = os.path.join(cache_dir, "index")', path: store.py}
