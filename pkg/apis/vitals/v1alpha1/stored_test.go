package v1alpha1

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

func TestStoredObjectsOpenWhole(t *testing.T) {
	t.Run("Stack", roundTrip[Stack]("testdata/stack-*.yaml"))
	t.Run("HealthRule", roundTrip[HealthRule]("testdata/healthrule-*.yaml"))
}

func roundTrip[T any](pattern string) func(*testing.T) {
	return func(t *testing.T) {
		must := func(err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
		}
		files, err := filepath.Glob(pattern)
		if must(err); len(files) == 0 {
			t.Fatal("there is no file")
		}
		for _, file := range files {
			stored, err := os.ReadFile(file)
			must(err)
			var typed T
			must(yaml.UnmarshalStrict(stored, &typed))
			written, err := yaml.Marshal(&typed)
			must(err)
			var want, got any
			must(yaml.Unmarshal(stored, &want))
			must(yaml.Unmarshal(written, &got))
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s:\n%s", file, diff)
			}
		}
	}
}
