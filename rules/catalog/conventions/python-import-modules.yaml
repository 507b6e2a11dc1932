version: 1
id: python-import-modules
summary: Import modules, not the classes or functions in them, and use names through the module.
why: The module's name then says where each thing comes from.
advice: Import the module, and qualify the name.
severity: note
paths: ['**/*.{%python%}']
exclude: ['**/__init__.py']
rule:
  each: line
  when: line.text startsWith "from " && not (line.text matches `^from (typing|typing_extensions|collections\.abc) `)
  # A name in lower case may be a module, unless it comes from a standard module that has none inside it.
  forbid: >-
    line.code matches ` import \(?([\w ]+, *)*[A-Z]\w`
    || line.code matches `^from (abc|argparse|collections|contextlib|copy|datetime|functools|ipaddress|itertools|json|math|os\.path|random|re|shutil|socket|string|subprocess|sys|tempfile|threading|time|uuid) import `
examples:
  - bad: from store.cache import Cache
    path: store.py
    good: from store import cache
