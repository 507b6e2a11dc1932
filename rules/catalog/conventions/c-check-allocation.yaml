version: 1
id: c-check-allocation
summary: Check the result of malloc for NULL before using it.
why: An allocation can fail.
advice: Test the pointer, and return an error.
severity: warning
rule:
  language: c
  pattern:
    - $p = malloc($_); $p->$_ = $_;
    - $p = malloc($_); memset($p, $*_);
    - $p = malloc($_); memcpy($p, $*_);
    - $_ *$p = malloc($_); $p->$_ = $_;
    - $_ *$p = malloc($_); memset($p, $*_);
    - $_ *$p = malloc($_); memcpy($p, $*_);
examples:
  - bad: |
      item = malloc(sizeof(*item));
      item->size = 0;
    path: store.c
    good: |
      item = malloc(sizeof(*item));
      if (item == NULL) { return NULL; }
      item->size = 0;
