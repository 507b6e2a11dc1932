version: 1
id: metric-names
summary: Name a Prometheus counter in snake_case, ending in _total.
why: Dashboards and query tools tell a counter from a gauge by its suffix.
advice: Rename the metric before anything depends on it.
exclude: ['**/*_test.go']
rule:
  analyzer: stringshape
  options:
    literal: ^prometheus\.CounterOpts$
    field: Name
    require: ^([a-z][a-z0-9_:]*_)?total$
    problem: is not in snake_case with the suffix _total
examples:
  - bad: 'opts := prometheus.CounterOpts{Name: "uploads"}'
    good: 'opts := prometheus.CounterOpts{Name: "uploads_total"}'
  - good: 'opts := prometheus.GaugeOpts{Name: "queue_length"}'
