- id: urllint
  name: urllint
  description: Finds wrongly built URLs in Go code.
  language: golang
  entry: urllint
  # Values are followed across packages, so the whole module is checked whichever files changed.
  args: [./...]
  pass_filenames: false
  types: [go]
