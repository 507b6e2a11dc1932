version: 1
id: python-no-exists-check
summary: Do not check that a path exists before creating or removing it; just do it, with exist_ok or a caught error.
why: The path can appear or vanish between the check and the operation.
advice: Pass exist_ok=True, or catch FileNotFoundError.
severity: note
rule:
  language: python
  pattern:
    - "if not os.path.$test($path):\n    os.$make($path, $*_)"
    - "if os.path.$test($path):\n    os.$make($path)"
  where: test.text == "exists" && make.text in ["makedirs", "mkdir", "remove", "unlink"] || test.text == "isdir" && make.text in ["makedirs", "mkdir"]
examples:
  - {bad: "if not os.path.isdir(root):\n    os.makedirs(root)\n", good: "os.makedirs(root, exist_ok=True)\n", path: store.py}
  - {bad: "if os.path.exists(lock):\n    os.remove(lock)\n", good: "if os.path.exists(new):\n    os.remove(old)\n", path: store.py}
