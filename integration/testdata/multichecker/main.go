package main

import (
	"golang.org/x/tools/go/analysis/multichecker"
	"golang.org/x/tools/go/analysis/passes/hostport"

	"github.com/urllint/urllint/analyzer"
)

func main() { multichecker.Main(hostport.Analyzer, analyzer.Analyzer) }
