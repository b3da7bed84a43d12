package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// cpuTime adds up a process's threads, whose times are in nanoseconds where the process's own are in ticks of 10 ms.
func cpuTime(pid int) (total time.Duration, err error) {
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid)) // The pattern is well formed.
	if len(files) == 0 {
		return 0, fmt.Errorf("there is no /proc/%d/task/*/schedstat", pid)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if errors.Is(err, os.ErrNotExist) || errors.Is(err, syscall.ESRCH) {
			continue // The thread has just ended.
		}
		if err != nil {
			return 0, err
		}
		var used time.Duration
		if _, err := fmt.Sscan(string(data), &used); err != nil {
			return 0, fmt.Errorf("reading %s: %w", file, err)
		}
		total += used
	}
	return total, nil
}

// meterCPU returns a function that says what each of the named processes has used since.
func meterCPU(pids map[string]int) (func() (string, error), error) {
	before := map[string]time.Duration{}
	for name, pid := range pids {
		used, err := cpuTime(pid)
		if err != nil {
			return nil, err
		}
		before[name] = used
	}
	return func() (string, error) {
		var parts []string
		for _, name := range slices.Sorted(maps.Keys(pids)) {
			used, err := cpuTime(pids[name])
			if err != nil {
				return "", err
			}
			parts = append(parts, fmt.Sprintf("%s %.1f s", name, (used-before[name]).Seconds()))
		}
		return strings.Join(parts, ", "), nil
	}, nil
}

// memory returns a process's resident set and its peak, in MiB.
func memory(pid int) (now, peak float64, err error) {
	path := fmt.Sprintf("/proc/%d/status", pid)
	now, nowErr := mebibytes(path, "VmRSS")
	peak, peakErr := mebibytes(path, "VmHWM")
	return now, peak, errors.Join(nowErr, peakErr)
}

func hardware() string {
	model, err := procField("/proc/cpuinfo", "model name")
	if err != nil {
		model = "an unnamed processor"
	}
	total, _ := mebibytes("/proc/meminfo", "MemTotal") // Every Linux has it.
	return fmt.Sprintf("Hardware: %d cores of %s and %.0f GiB, shared with the API server and etcd; %s %s/%s",
		runtime.NumCPU(), model, total/1024, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func mebibytes(path, name string) (float64, error) {
	value, err := procField(path, name)
	if err != nil {
		return 0, err
	}
	var kibibytes float64
	_, err = fmt.Sscanf(value, "%f kB", &kibibytes)
	return kibibytes / 1024, err
}

func procField(path, name string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	for line := range strings.Lines(string(data)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value), nil
		}
	}
	return "", fmt.Errorf("%s has no %s", path, name)
}
