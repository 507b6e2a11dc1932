version: 1
id: python-no-shell
summary: Run a subprocess with a list of arguments, not with shell=True or os.system.
why: A shell reads whatever is in the values as commands.
advice: Pass a list to subprocess.run.
severity: warning
rule:
  language: python
  pattern:
    - os.system($*_)
    - os.popen($*_)
    - subprocess.$_($*_, shell=True, $*_)
examples:
  - bad: subprocess.call('ls ' + path, shell=True)
    path: store.py
    good: subprocess.call(['ls', path])
  - bad: |
      from os import system
      system(command)
    path: store.py
