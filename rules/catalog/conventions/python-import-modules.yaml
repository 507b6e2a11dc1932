version: 1
id: python-import-modules
summary: Import modules, not the classes in them, and use names through the module.
why: The module's name then says where each thing comes from.
advice: Import the module, and qualify the name.
severity: note
paths: ['**/*.{%python%}']
exclude: ['**/__init__.py']
rule:
  each: line
  when: line.text startsWith "from " && not (line.text matches `^from (typing|typing_extensions|collections\.abc) `)
  forbid: line.code matches ` import \(?([\w ]+, *)*[A-Z][a-z]`
examples:
  - bad: from store.cache import Cache
    path: store.py
    good: from store import cache
