package main

import (
	"testing"

	vitals "github.com/kube-vitals/vitals/pkg/controller"
)

func TestLimitsAreVitalsDefaults(t *testing.T) {
	got, want := [3]int{workers, qps, burst}, [3]int{vitals.DefaultWorkers, vitals.DefaultQPS, vitals.DefaultBurst}
	if got != want {
		t.Errorf("the baseline's workers, QPS and burst are %v, and Vitals' %v", got, want)
	}
}
