// Package observe tests the observer profile on a real API server. Its tests have the build tag e2e.
package observe
