version: 1
id: cpp-no-unused-includes
summary: Remove the include of a standard header that the file does not use.
why: A header that is not needed slows each build, and hides what the file depends on.
advice: Delete the unused include.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
exclude: ['**/{pch,stdafx,precompiled}*']
rule:
  each: line
  # A file with no code only gathers headers, and one that opens std may leave the prefix off.
  when: >-
    line.text matches `^#include <[a-z_]+>\s*$` && file.content contains "(" && not (file.content matches `namespace\s+(::)?std\b|#\s*include.*\.(inc|inl|ipp|tpp|tcc|cpp|cc)\b`)
  # Each header is listed with a part of every name that it declares. Another header may have made the name usable without std.
  forbid: >-
    let header = capture(line.text, `<(\w+)>`);
    let parts = {
    "any": "any", "array": "array get tuple_", "bitset": "bitset", "deque": "deque", "filesystem": "filesystem fs::",
    "format": "format", "fstream": "fstream filebuf", "limits": "numeric_limits float_ round_ denorm_", "list": "list",
    "map": "map", "optional": "optional nullopt", "queue": "queue", "regex": "regex match", "set": "set",
    "span": "span extent bytes", "sstream": "stringstream stringbuf", "stack": "stack", "string_view": "string_view",
    "tuple": "tuple tie get apply ignore", "unordered_map": "unordered_ hash", "unordered_set": "unordered_ hash",
    "variant": "variant visit get holds_alternative monostate", "vector": "vector",
    "iostream": "cout cerr clog cin stream ios endl flush hex dec getline",
    "memory": "_ptr make_ alloc pointer shared_from_this address align uninitialized destroy construct delete owner_"
    }[header] ?? "";
    let used = join(captureAll(file.content, `\bstd\s*::\s*[\w:]+|\w+(?:<|::)`), " ");
    parts != "" && none(split(parts, " "), used contains #) && not (header endsWith "stream" && file.content matches `<<|>> `)
examples:
  - {bad: "#include <vector>\nint size();\n", good: "#include <vector>\nstd::vector<int> sizes();\n", path: store.hpp}
  - {good: "#include <memory>\nauto open() { return std::make_unique<Store>(); }\n", path: store.cpp}
  - {good: "#include <map>\nusing namespace std;\nmap<int, int> sizes();\n", path: store.cpp}
  - {good: "#include <vector> // IWYU pragma: keep\n#include <utility>\nint size();\n", path: store.hpp}
