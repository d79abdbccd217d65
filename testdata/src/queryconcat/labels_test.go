package queryconcat

// A test's text with no scheme and no path is a label.
func checkLabel(check func(string), zone string) { check("key?zone=" + zone) }
