// Package install tests the installer profile on a real API server. Its tests have the build tag e2e.
package install
