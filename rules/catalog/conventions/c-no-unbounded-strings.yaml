version: 1
id: c-no-unbounded-strings
summary: Do not use strcpy, strcat, sprintf or gets; use a function that takes the size of the buffer.
why: They write past the end of a buffer that is too small.
advice: Use snprintf, or check the length and use memcpy.
severity: warning
rule:
  language: [c, cpp]
  pattern:
    - strcpy($*_)
    - strcat($*_)
    - sprintf($*_)
    - vsprintf($*_)
    - gets($*_)
examples:
  - bad: sprintf(name, "%d", id);
    path: store.c
    good: snprintf(name, sizeof(name), "%d", id);
