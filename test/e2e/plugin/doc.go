// Package plugin tests kubectl vitals against a local cluster. Its tests have the build tag e2e.
package plugin
