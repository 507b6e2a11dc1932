version: 1
id: c-no-null-check-before-free
summary: Do not test a pointer for NULL before free or delete.
why: Both do nothing with a null pointer.
advice: Remove the test.
severity: note
rule:
  language: [c, cpp]
  pattern:
    - if ($p) free($p);
    - if ($p) { free($p); }
    - if ($p != NULL) free($p);
    - if ($p != NULL) { free($p); }
examples:
  - bad: if (item != NULL) { free(item); }
    path: store.c
    good: free(item);
