version: 1
extends:
  - {git: "https://git.example.com/team/conventions.git", commit: 0d59ebeeaa2af56f13c15c6ad77e362cd0a8e9a8, path: go}
