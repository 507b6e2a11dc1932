version: 1
id: deprecation-paragraph
summary: 'Mark a deprecation with a paragraph that starts with "Deprecated: ".'
why: Editors, linters and documentation pages recognise that form and no other.
advice: 'Put a blank comment line before it, and spell it "Deprecated: ".'
rule: {analyzer: deprecation}
examples:
  - bad: |
      // Open prepares the store.
      // Deprecated: use New.
      func Open() {}
    good: |
      // Open prepares the store.
      //
      // Deprecated: use New.
      func Open() {}
  - bad: |
      // DEPRECATED - use New.
      func Open() {}
  - good: "// DeprecatedFlags lists the old flags.\nfunc DeprecatedFlags() {}\n"
