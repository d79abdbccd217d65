package analyzer

// NewWithExtent lets a test run every function, whatever the survey says.
var NewWithExtent = newAnalyzer
