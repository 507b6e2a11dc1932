version: 1
id: no-default-http-client
summary: Make HTTP requests with a context and a client that has a timeout.
why: The default client waits for ever on a server that stops answering.
advice: Build the request with http.NewRequestWithContext, and send it with the project's client.
severity: warning
exclude: ['**/*_test.go']
rule:
  analyzer: forbiddencall
  options:
    calls: [net/http.Get, net/http.Head, net/http.Post, net/http.PostForm]
examples:
  - {bad: 'resp, err := http.Get(url)', good: 'resp, err := client.Do(req)'}
  - good: value := header.Get("Accept")
