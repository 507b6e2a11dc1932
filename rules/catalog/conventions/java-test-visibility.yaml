version: 1
id: java-test-visibility
summary: Leave JUnit 5 test classes and methods package-private, without public.
why: JUnit 5 does not need it, and nothing else calls them.
advice: Remove public.
severity: note
paths: ['**/*.java']
rule:
  each: line
  when: >-
    line.number > 1 && line.code matches `^\s*(public )?(void \w+\(|(final )?class \w+(Tests?|IT)\b)` && file.content contains "org.junit.jupiter."
    && (line.code contains "class " || split(file.content, "\n")[line.number - 2] matches `@(Test|RepeatedTest|\w+Source|BeforeEach|AfterEach)\b`)
  forbid: line.code contains "public "
examples:
  - bad: |
      import org.junit.jupiter.api.Test;

      class StoreTest {
          @Test
          public void opens() {}
      }
    path: StoreTest.java
    good: |
      import org.junit.jupiter.api.Test;

      class StoreTest {
          @Test
          void opens() {}
      }
