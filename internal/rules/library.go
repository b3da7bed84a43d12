package rules

// Library returns the embedded rules for well-known projects.
func Library() *Set {
	return nil
}
