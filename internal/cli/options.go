package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kube-vitals/vitals/internal/cli/input"
	"github.com/kube-vitals/vitals/internal/cli/report"
)

const (
	outputTree = "tree"
	outputJSON = "json"
)

// options are the flags that check and wait share.
type options struct {
	files, ruleFiles []string
	recursive        bool
	allNamespaces    bool
	labels           string
	output           string
	expand           bool

	selector labels.Selector
}

func (o *options) addFlags(cmd *cobra.Command, filesUsage string) {
	flags := cmd.Flags()
	flags.StringArrayVarP(&o.files, "filename", "f", nil, filesUsage)
	flags.BoolVarP(&o.recursive, "recursive", "R", o.recursive, "Read the subfolders of a folder too")
	flags.StringArrayVar(&o.ruleFiles, "rules", nil, "A file or folder of HealthRules to add")
	flags.BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "Look in every namespace")
	flags.StringVarP(&o.labels, "selector", "l", "", "A label selector, such as app=api")
	flags.StringVarP(&o.output, "output", "o", outputTree, "The format: tree or json")
	flags.BoolVar(&o.expand, "expand", false, "Show healthy branches and identical pods too")
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions([]string{outputTree, outputJSON}, cobra.ShellCompDirectiveNoFileComp))
}

func (o *options) validate(args []string) (err error) {
	named := slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, "/") })
	switch {
	case o.output != outputTree && o.output != outputJSON:
		return fmt.Errorf("--output is %q, not tree or json", o.output)
	case len(o.files) > 0 && len(args) > 0:
		return fmt.Errorf("%q cannot be combined with -f; give each file its own -f, or name their folder", args[0])
	case slices.Contains(o.files, input.Stdin) && slices.Contains(o.ruleFiles, input.Stdin):
		return errors.New("-f and --rules cannot both read standard input")
	case named && o.allNamespaces:
		return errors.New("a name cannot be combined with --all-namespaces")
	case named && o.labels != "":
		return errors.New("a name cannot be combined with --selector")
	}
	if o.selector, err = labels.Parse(o.labels); err != nil {
		return fmt.Errorf("--selector: %w", err)
	}
	return nil
}

// print prints the verdicts, leaving the given namespace out of names.
func (a *app) print(o *options, nodes []report.Node, namespace string) error {
	if o.output == outputJSON {
		return report.JSON(a.Out, nodes)
	}
	tree := report.Tree{Screen: report.ScreenOf(a.Out), Namespace: namespace, Expand: o.expand}
	if len(o.files) > 0 {
		tree.Kubectl.Namespace = *a.kube.Namespace
	}
	tree.Kubectl.Flags = a.flagsToRepeat()
	return tree.Print(a.Out, nodes)
}

var userInURL = regexp.MustCompile(`[^/]*@`)

// flagsToRepeat returns the flags that take a suggested command to the same cluster as the same user. Credentials are never repeated.
func (a *app) flagsToRepeat() (words []string) {
	repeat := func(flag string, values ...string) {
		for _, value := range values {
			if value != "" {
				words = append(words, flag, value)
			}
		}
	}
	repeat("--context", *a.kube.Context)
	repeat("--kubeconfig", *a.kube.KubeConfig)
	repeat("--cluster", *a.kube.ClusterName)
	repeat("--server", userInURL.ReplaceAllString(*a.kube.APIServer, ""))
	repeat("--user", *a.kube.AuthInfoName)
	repeat("--as", *a.kube.Impersonate)
	repeat("--as-group", *a.kube.ImpersonateGroup...)
	return words
}
