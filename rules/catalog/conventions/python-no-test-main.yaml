version: 1
id: python-no-test-main
summary: Leave no unittest.main() block in a test module; the test runner finds the tests.
why: It is never run.
advice: Delete the block.
severity: note
rule:
  language: python
  pattern: unittest.main($*_)
examples:
  - bad: "if __name__ == '__main__':\n    unittest.main()"
    good: "class StoreTest(unittest.TestCase):\n    pass"
    path: test_store.py
