# "golangci-lint custom" reads this file and builds ./custom-gcl: golangci-lint with urllint inside.
version: v2.16.0
plugins:
  - module: github.com/urllint/urllint
    import: github.com/urllint/urllint/plugin
    path: . # the clone of urllint
