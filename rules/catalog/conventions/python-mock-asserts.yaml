version: 1
id: python-mock-asserts
summary: Check a mock with assert_called_once() or assert_not_called() instead of call_count or .called.
why: Their failure lists the calls that were made.
advice: Use the mock's own assertion.
severity: note
rule:
  language: python
  pattern:
    - self.assertTrue($_.called)
    - self.assertFalse($_.called)
    - self.assertEqual($_.call_count, 0)
    - self.assertEqual($_.call_count, 1)
    - self.assertEqual(0, $_.call_count)
    - self.assertEqual(1, $_.call_count)
examples:
  - bad: self.assertEqual(send.call_count, 1)
    path: test_store.py
    good: send.assert_called_once()
