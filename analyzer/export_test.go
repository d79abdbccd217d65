package analyzer

// Exhaustive returns options with which every function is run, whatever the survey says.
func Exhaustive(options Options) Options {
	options.exhaustive = true
	return options
}
