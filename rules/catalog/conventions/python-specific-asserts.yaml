version: 1
id: python-specific-asserts
summary: Use the specific unittest assertion, such as assertIsNone, assertIn or assertIsInstance.
why: Its failure shows the values, where assertTrue says only "False is not true".
advice: Use the assertion that names the comparison.
severity: note
rule:
  language: python
  pattern:
    - self.assertEqual($_, None)
    - self.assertEqual(None, $_)
    - self.assertNotEqual($_, None)
    - self.assertNotEqual(None, $_)
    - self.assertTrue($_ == $_)
    - self.assertTrue($_ in $_)
    - self.assertFalse($_ in $_)
    - self.assertTrue($_ is None)
    - self.assertTrue($_ is not None)
    - self.assertTrue(isinstance($*_))
    - self.assertEqual(type($_), $_)
    - self.assertIs(type($_), $_)
    - self.assertIs($_, None)
    - self.assertIsNot($_, None)
    - self.assertTrue($_ != $_)
    - self.assertTrue($_ not in $_)
examples:
  - bad: self.assertEqual(store.get('a'), None)
    path: test_store.py
    good: self.assertIsNone(store.get('a'))
