version: 1
id: python-no-sleep
summary: Poll for the condition, with a timeout, instead of waiting a fixed time with time.sleep.
why: A sleep is too short on a busy machine and too long on every other.
advice: Wait until the condition holds.
severity: note
exclude: [%tests%, %programs%]
rule:
  language: python
  pattern: time.sleep($delay)
  not_inside: ["while $_:\n    $*_", "for $_ in $_:\n    $*_"]
  where: delay.constant && delay.text != "0"
examples:
  - {bad: "start()\ntime.sleep(5)\n", good: "while not ready():\n    time.sleep(1)\n", path: store.py}
  - {good: "time.sleep(0)\n", path: store.py}
