version: 1
id: no-empty-catch
summary: Do not swallow an exception in an empty catch block; log it, or say why it is ignored.
why: The failure then shows later and elsewhere, with nothing to trace it by.
advice: Log or rethrow it. If it is harmless, name it ignored and say why in a comment.
severity: warning
exclude: [%tests%]
rule:
  language: [python, javascript, typescript, java, cpp]
  analyzer: emptycatch
  options: {unlogged: false}
examples:
  - bad: try { load(); } catch (IOException e) {}
    path: Store.java
    good: try { load(); } catch (IOException e) { LOG.warn("Cannot load", e); }
  - bad: |
      try:
          load()
      except Exception:
          pass
    path: store.py
  - good: try { load() } catch { /* It is optional. */ }
    path: store.js
