version: 1
id: python-requests-timeout
summary: Give each call of requests a timeout.
why: Without one it can wait for ever.
advice: Pass timeout=.
severity: warning
exclude: [%tests%]
rule:
  language: python
  pattern: requests.$method($*args)
  lacks: timeout=$_
  where: method.text in ["get", "post", "put", "patch", "delete", "head", "request"] && not (args.text contains "**")
examples:
  - bad: requests.get(url)
    path: store.py
    good: requests.get(url, timeout=10)
  - good: requests.get(url, **settings)
    path: store.py
