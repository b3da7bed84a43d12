// Package faults tests the controller through crashes, outages and failovers. Its tests have the build tag e2e.
package faults
