package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kube-vitals/vitals/internal/cli/assess"
	"github.com/kube-vitals/vitals/internal/cli/input"
	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/internal/cli/target"
	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/health"
)

type checkOptions struct {
	options
	at string
}

func (a *app) checkCommand() *cobra.Command {
	o := &checkOptions{options: options{recursive: true}}
	cmd := &cobra.Command{
		Use:   "check [TYPE[/NAME]...]",
		Short: "Show what is healthy, and the cause of what is not",
		Long: fmt.Sprintf(`Show what is healthy, and the cause of what is not. With no argument, the
namespace's workloads. With -f, the objects in files (up to %d MiB in all),
with no cluster.`, input.Limit>>20),
		Example: `  kubectl vitals check
  kubectl vitals check -A -l team=payments
  kubectl vitals check deploy/api certificates stack/shop
  kubectl get all -o yaml | kubectl vitals check -f -`,
		ValidArgsFunction: a.completeTargets,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch err := o.validate(args); {
			case err != nil:
				return err
			case len(o.files) > 0:
				return a.checkFiles(o)
			case o.at != "":
				return errors.New("--at needs -f: a cluster can only be read as it is now")
			}
			return a.checkCluster(cmd.Context(), o, args)
		},
	}
	o.addFlags(cmd, "A file, a folder or - with the objects to judge")
	cmd.Flags().StringVar(&o.at, "at", "", "With -f, the time to judge at, such as 2026-01-31T12:00:00Z")
	return cmd
}

func (a *app) checkFiles(o *checkOptions) error {
	now := time.Now()
	if o.at != "" {
		var err error
		if now, err = time.Parse(time.RFC3339, o.at); err != nil {
			return fmt.Errorf("--at is %q, not a time such as 2026-01-31T12:00:00Z", o.at)
		}
	}
	rules, err := a.readRules(o.ruleFiles)
	if err != nil {
		return err
	}
	files, err := input.Read(o.files, o.recursive, a.In)
	if err != nil {
		return err
	}
	source := observe.NewFiles(input.Objects(files))
	judge := a.judge(source, health.NewRules(rules...), now)

	var nodes []report.Node
	for _, object := range assess.Tops(source.Objects) {
		if o.selector.Matches(labels.Set(object.Labels)) {
			nodes = append(nodes, judge.Object(object))
		}
	}
	return a.conclude(&o.options, nodes, soleNamespace(nodes), nothingInInput(o.selector))
}

func nothingInInput(selector labels.Selector) string {
	if selector.Empty() {
		return "the input holds no objects"
	}
	return "no object in the input matches " + selector.String()
}

// soleNamespace returns the namespace that all namespaced nodes are in, if there is one.
func soleNamespace(nodes []report.Node) string {
	first := slices.IndexFunc(nodes, func(n report.Node) bool { return n.Namespace != "" })
	if first < 0 || slices.ContainsFunc(nodes, func(n report.Node) bool { return n.Namespace != "" && n.Namespace != nodes[first].Namespace }) {
		return ""
	}
	return nodes[first].Namespace
}

// conclude prints a check's verdicts, or why there are none, and sets the exit code.
func (a *app) conclude(o *options, nodes []report.Node, namespace, nothing string) error {
	a.exitCode = exitCodeOf(nodes)
	if err := a.print(o, nodes, namespace); err != nil {
		return err
	}
	switch {
	case len(nodes) == 0:
		fmt.Fprintln(a.ErrOut, "Nothing to check:", report.Printable(nothing))
	case len(nodes) > 1 && o.output == outputTree:
		fmt.Fprintf(a.Out, "\n%s\n", report.Tally(nodes))
	}
	return nil
}

func (a *app) checkCluster(ctx context.Context, o *checkOptions, args []string) error {
	c, err := a.newCluster(o.allNamespaces)
	if err != nil {
		return err
	}
	targets, err := target.Parse(args, c.namespace, o.selector)
	if err != nil {
		return err
	}
	rules, err := a.readRules(o.ruleFiles)
	if err != nil {
		return err
	}
	if err := a.connect(ctx, c, targets, rules); err != nil {
		return err
	}
	if len(target.Unresolved(targets)) > 0 {
		return errors.New(target.NoSuchType(args, targets))
	}

	source := &witness{Source: observe.NewSnapshot(ctx, c.clients, o.allNamespaces)}
	nodes, unmatched := a.judge(source, c.rules, time.Now()).Once(targets)
	if source.disconnected != nil {
		return c.unreachable(source.disconnected)
	}
	if len(nodes) > 0 {
		for _, message := range unmatched {
			a.warn(message)
		}
	}
	return a.conclude(&o.options, nodes, c.namespace, strings.Join(unmatched, "; "))
}

func (a *app) judge(source observe.Source, rules *health.Rules, now time.Time) *assess.Judge {
	return &assess.Judge{Gatherer: gather.Gatherer{Source: source, Now: now, Rules: rules, Explain: true}, Warn: a.warn}
}
