version: 1
id: java-utility-constructor
summary: Give a utility class a private constructor, so that it is not instantiated.
why: A class of static members gets a public constructor that nobody should call.
advice: Add a private constructor.
severity: note
exclude: [%tests%]
rule:
  language: java
  analyzer: utilityclass
examples:
  - bad: 'public class Names { static String of(int id) { return "n" + id; } }'
    good: 'public class Names { private Names() { } static String of(int id) { return "n" + id; } }'
    path: Names.java
