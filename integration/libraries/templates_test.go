package libraries

import (
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/urllint/urllint/analyzer"
)

func TestGinTemplates(t *testing.T) {
	analysistest.Run(t, ".", repeater(t, analyzer.Options{SkipDependencies: true}), "./testdata/gintemplates")
}
