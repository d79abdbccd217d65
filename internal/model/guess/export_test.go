package guess

// Enabled lets a test switch each guess off.
var Enabled = enabled
