version: 1
id: java-single-lookup
summary: Look a key up once, with get, getOrDefault or computeIfAbsent, instead of containsKey and then get or put.
why: The second lookup repeats the first, and another thread can come between them.
advice: Call get and test for null, or use getOrDefault, putIfAbsent or computeIfAbsent.
severity: note
rule:
  language: java
  pattern:
    - 'if ($map.containsKey($key)) { $*_ }'
    - 'if ($map.containsKey($key)) { $*_; $_ = $map.get($key); $*_ } else $_'
    - 'if ($map.containsKey($key)) { return $map.get($key); } else $_'
    - 'if ($map.containsKey($key)) { $map.get($key).$_($*_); } else $_'
    - 'if (!$map.containsKey($key)) { $map.put($key, $_); }'
    - '$map.containsKey($key) ? $map.get($key) : $_'
    - '$map.containsKey($key) && $map.get($key) != null'
  has: ['$map.get($key)', '!$map.containsKey($key)']
examples:
  - bad: 'if (sizes.containsKey(name)) { send(sizes.get(name)); }'
    good: 'var size = sizes.get(name); if (size != null) { send(size); }'
    path: Store.java
  - {good: 'if (sizes.containsKey(name)) { refuse(name); }', path: Store.java}
  - {good: 'if (sizes.containsKey(name)) { sizes.put(name, 1); }', path: Store.java}
  - {bad: 'if (groups.containsKey(name)) { groups.get(name).add(item); } else { start(name); }', path: Store.java}
  - {bad: 'boolean known = sizes.containsKey(name) && sizes.get(name) != null;', path: Store.java}
