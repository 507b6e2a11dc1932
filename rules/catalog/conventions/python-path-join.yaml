version: 1
id: python-path-join
summary: Join paths with os.path.join or pathlib, not by concatenating strings with a slash.
why: It puts in exactly one separator.
advice: Call os.path.join.
severity: note
rule:
  language: python
  pattern:
    - $folder + "$rest"
    - '"$rest" % $folder'
    - '"$rest" % ($folder, $*_)'
    - '"$rest".format($folder, $*_)'
    - '"$rest".join([$folder, $*_])'
    - '"$rest".join(($folder, $*_))'
  # A string with a space in it is a message or a command, and one that starts with a "path" is as often a URL.
  where: >-
    let isFolder = folder.text matches `(?i)(dir|folder|directory)\)?$|^os\.(getcwd|path\.(dirname|abspath|realpath|expanduser))\(.*\)$`;
    folder.kind != "tuple" && not (folder.text matches `(?i)url|uri|xpath|redir|api|endpoint|route`)
    && (rest.text matches `^/[^%{\s]*$` && (isFolder || folder.text matches `(?i)path\)?$`) || isFolder && rest.text matches `^(%s|\{0?\})/\S+$`)
examples:
  - {bad: 'name = cache_dir + "/index"', good: 'name = os.path.join(cache_dir, "index")', path: store.py}
  - {bad: 'name = "%s/%s.json" % (cache_dir, key)', good: 'text = "%s/%s is missing" % (cache_dir, key)', path: store.py}
  - {bad: 'name = "{}/index".format(cache_dir)', good: 'link = "{}/index".format(api_path)', path: store.py}
  - {bad: 'name = "/".join([cache_dir, key])', good: 'text = ", ".join([cache_dir, key])', path: store.py}
  - {bad: 'name = os.path.dirname(__file__) + "/index"', path: store.py}
  - {good: 'command = "/bin/rm -r %s" % cache_dir', path: store.py}
  - {good: 'command = "scp " + host + ":" + base_dir + "/run.log /tmp/logs"', path: store.py}
  - {good: 'args = base_dir + "/run.log /tmp/logs"', path: store.py}
