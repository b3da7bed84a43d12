package localcluster

import (
	"context"
	"fmt"
	"path/filepath"
)

// InstallCRDs applies whatever CRDs are in manifests/crds and waits until they are served.
func (c *Cluster) InstallCRDs(ctx context.Context) error {
	root, err := RepoRoot()
	if err != nil {
		return err
	}
	files, err := filepath.Glob(filepath.Join(root, "manifests", "crds", "*.yaml"))
	if err != nil {
		return err
	}
	var sources []string
	for _, file := range files {
		if filepath.Base(file) != "kustomization.yaml" {
			sources = append(sources, "--filename="+file)
		}
	}
	if len(sources) == 0 {
		return nil
	}
	c.options.Logf("Applying manifests/crds")
	if output, err := c.Kubectl(ctx, append([]string{"apply", "--server-side"}, sources...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("applying manifests/crds: %w\n%s", err, output)
	}
	return c.WaitForCRDs(ctx)
}

// WaitForCRDs waits until every CRD in the cluster is established.
func (c *Cluster) WaitForCRDs(ctx context.Context) error {
	// kubectl wait fails outright on a CRD that has no conditions yet, so it is retried.
	return c.waitFor(ctx, "the CRDs", func(ctx context.Context) error {
		if output, err := c.Kubectl(ctx, "wait", "--for=condition=Established", "crd", "--all").CombinedOutput(); err != nil {
			return fmt.Errorf("%w: %s", err, output)
		}
		return nil
	})
}
