package known

// libraryRows describe the libraries that people use beside the standard one.
func libraryRows() []Row {
	return []Row{
		{"github.com/google/uuid", "UUID UUID.String NewString", yields(word)},
	}
}
