package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/kube-vitals/vitals/internal/cli/assess"
	"github.com/kube-vitals/vitals/internal/cli/input"
	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/internal/cli/target"
	"github.com/kube-vitals/vitals/internal/status"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

type waitOptions struct {
	options
	timeout, gracePeriod time.Duration
	maxUnavailable       string
	policy               assess.Policy
}

func (a *app) waitCommand() *cobra.Command {
	o := &waitOptions{options: options{recursive: true}}
	cmd := &cobra.Command{
		Use:   "wait (TYPE[/NAME]... | -l SELECTOR | -f FILE)",
		Short: "Wait until all is healthy, or stop at a failure with its cause",
		Long: `Follow live objects until all are Healthy (exit code 0), one has failed (1), or
the timeout is over (3). Objects and their CRDs need not exist yet.`,
		Example: `  kubectl vitals wait deploy/api job/migrate
  kubectl vitals wait -l app.kubernetes.io/instance=shop --timeout 15m
  helm get manifest shop | kubectl vitals wait -f -`,
		ValidArgsFunction: a.completeTargets,
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("grace-period") {
				o.policy.GracePeriod = &metav1.Duration{Duration: o.gracePeriod}
			}
			if err := o.validate(args); err != nil {
				return err
			}
			return a.wait(cmd.Context(), o, args)
		},
	}
	o.addFlags(cmd, "A file, a folder or - with the manifests of the objects to wait for")
	flags := cmd.Flags()
	flags.DurationVar(&o.timeout, "timeout", 5*time.Minute, "How long to wait in all; 0 for no limit")
	flags.DurationVar(&o.gracePeriod, "grace-period", status.DefaultGracePeriod, "How long a failure that may heal is put up with")
	flags.BoolVar(&o.policy.AllowSuspended, "allow-suspended", false, "Count what is paused or suspended as Healthy")
	flags.StringVar(&o.maxUnavailable, "max-unavailable", "", "How many replicas a workload may lack, such as 1 or 10%")
	return cmd
}

var numberOrPercentage = regexp.MustCompile(`^([0-9]{1,9}|(100|[0-9]{1,2})%)$`)

func (o *waitOptions) validate(args []string) error {
	switch {
	case len(args)+len(o.files) == 0 && o.labels == "":
		return errors.New("say what to wait for: TYPE[/NAME], -l SELECTOR or -f FILE")
	case len(o.files) > 0 && o.allNamespaces:
		return errors.New("-f cannot be combined with --all-namespaces")
	case o.timeout < 0:
		return errors.New("--timeout cannot be negative")
	case o.gracePeriod < 0:
		return errors.New("--grace-period cannot be negative")
	case numberOrPercentage.MatchString(o.maxUnavailable):
		o.policy.MaxUnavailable = new(intstr.Parse(o.maxUnavailable))
	case o.maxUnavailable != "":
		return fmt.Errorf("--max-unavailable is %q, not a number or a percentage such as 1 or 10%%", o.maxUnavailable)
	}
	return o.options.validate(args)
}

func (a *app) wait(ctx context.Context, o *waitOptions, args []string) error {
	c, err := a.newCluster(o.allNamespaces)
	if err != nil {
		return err
	}
	targets, err := a.waitTargets(o, args, c.namespace)
	if err != nil {
		return err
	}
	if len(targets) == 0 {
		return a.conclude(&o.options, nil, "", nothingInInput(o.selector))
	}
	rules, err := a.readRules(o.ruleFiles)
	if err != nil {
		return err
	}

	began := time.Now()
	if o.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, began.Add(o.timeout))
		defer cancel()
	}
	if err := a.connectPatiently(ctx, c, targets, rules); err != nil {
		return err
	}
	if len(target.Unresolved(targets)) > 0 {
		// The type may yet be installed, but not if it is plainly an object's name.
		if name := target.LikelyName(args, targets); name != "" && slices.Contains(c.names(ctx, targets[0].Kinds[0]), name) {
			return errors.New(target.NoSuchType(args, targets))
		}
		a.warn(target.NoSuchType(args, targets))
	}

	log := a.Out
	if o.output == outputJSON {
		log = a.ErrOut
	}
	a.progress = report.NewProgress(log, c.namespace, o.timeout)
	w := waiter{app: a, cluster: c, targets: targets, began: began, grace: o.policy.Grace(), follower: assess.NewFollower(o.policy, began, o.timeout)}
	nodes, end := w.run(ctx)
	a.progress.Finish()

	a.exitCode = map[ending]int{passed: exitHealthy, failed: exitUnhealthy, refused: exitOther, timedOut: exitOther}[end]
	if err := a.print(&o.options, nodes, c.namespace); err != nil {
		return err
	}
	if o.output == outputTree {
		fmt.Fprintln(log)
	}
	a.progress.Conclude(lastWord(end, nodes, c.namespace, time.Since(began)))
	return nil
}

func (a *app) waitTargets(o *waitOptions, args []string, namespace string) ([]target.Target, error) {
	if len(o.files) == 0 {
		return target.Parse(args, namespace, o.selector)
	}
	files, err := input.Read(o.files, o.recursive, a.In)
	if err != nil {
		return nil, err
	}
	manifests := slices.DeleteFunc(input.Objects(files), func(manifest *unstructured.Unstructured) bool {
		return !o.selector.Matches(labels.Set(manifest.GetLabels()))
	})
	targets, hooks, err := target.FromManifests(manifests, namespace)
	for _, hook := range hooks {
		a.warn(fmt.Sprintf("not waiting for %s/%s, which is a Helm hook", hook.Kinds[0].Kind, hook.Name))
	}
	return targets, err
}

// lastWord is the line that ends a CI log: the outcome, and the worst cause.
func lastWord(end ending, nodes []report.Node, namespace string, elapsed time.Duration) string {
	after := " after " + elapsed.Round(time.Second).String()
	if end == passed {
		return "Healthy" + after
	}
	health := report.Worst(nodes)
	worst := &nodes[slices.IndexFunc(nodes, func(n report.Node) bool { return n.Health == health })]
	line := map[ending]string{failed: "Failed", refused: "Gave up", timedOut: "Timed out"}[end] + after + ": " + worst.Ref(namespace) + " is " + report.Cause(worst)
	if health == v1alpha1.Suspended {
		line += "; --allow-suspended accepts that"
	}
	return line
}
