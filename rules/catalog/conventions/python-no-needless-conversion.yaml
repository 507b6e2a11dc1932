version: 1
id: python-no-needless-conversion
summary: Drop a list(), bool() or str() call that changes nothing.
why: The conversion is redundant, since what takes the value makes it anyway.
advice: Use the value as it is.
severity: note
paths: ['**/*.py']
rule:
  each: line
  forbid: >-
    line.code matches `(^|[^\w.])(sorted|set|frozenset|tuple|list|sum)\(list\(([^()]|\([^()]*\))+\)[,)]|(^|[^\w.])(min|max)\(list\(([^()]|\([^()]*\))+\)(\)|, *\w+=)|(" "|' ')\.join\(list\(([^()]|\([^()]*\))+\)\)`
    || line.code matches `^\s*(if|elif|while) (not )?bool\(([^()]|\([^()]*\))+\)(:| and | or )|\bin list\(range\([^()]*\)\):|[^\w.]list\(sorted\(([^()]|\([^()]*\))+\)\)`
    || line.code matches `^\s*print\(str\([\w.]+\)\)`
examples:
  - {bad: 'keys = sorted(list(sizes))', good: 'keys = sorted(list(sizes) + extra)', path: store.py}
  - {bad: "if not bool(sizes):\n    load()\n", good: "if bool(sizes) != full:\n    load()\n", path: store.py}
  - {good: "for key in list(sizes):\n    del sizes[key]\n", path: store.py}
  - {good: "longer = max(list(left), list(right))\n", path: store.py}
