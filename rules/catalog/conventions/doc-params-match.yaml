version: 1
id: doc-params-match
summary: Keep the @param tags or the Args section of a doc comment in step with the signature.
why: A comment that names other parameters than the code has is worse than none.
advice: Document each parameter in the Javadoc, Doxygen comment or docstring, and remove the tags of those that are gone.
severity: warning
rule:
  language: [python, javascript, typescript, java, c, cpp]
  analyzer: docparams
  options: {require: params}
examples:
  - bad: |
      /**
       * @param name the key
       */
      void remove(String key) {}
    path: Store.java
    good: |
      /**
       * @param key the key
       */
      void remove(String key) {}
  - bad: |
      def put(key, value):
          """Stores it.

          :param key: where
          """
    path: store.py
  - bad: "/** @param[in] key - where */\nvoid put(const Key& key, int* size);\n"
    good: "/** @param[in] key - where\n *  @param[out] size - how much */\nvoid put(const Key& key, int* size);\n"
    path: store.hpp
  - {bad: "/** @param name where */\nvoid drop(int key);\n", good: "/** @param key where */\nvoid drop(int);\n", path: store.c}
  - {good: "int size; /**< Set by the @param limit of open. */\nvoid flush(int level);\n/** @param key */\nvoid load(int key), drop(int index);\n", path: store.c}
