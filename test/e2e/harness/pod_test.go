//go:build e2e

package harness

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
)

// playPod finds the cluster as client-go programs do, and prints who and where it is.
func playPod() error {
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), &clientcmd.ConfigOverrides{})
	config, err := loader.ClientConfig()
	if err != nil {
		return err
	}
	namespace, _, err := loader.Namespace()
	if err != nil {
		return err
	}
	review, err := kubernetes.NewForConfigOrDie(config).AuthenticationV1().SelfSubjectReviews().
		Create(context.Background(), &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	fmt.Println(review.Status.UserInfo.Username, namespace, config.BearerTokenFile)
	return nil
}

const tokenPath = "/var/run/secrets/kubernetes.io/serviceaccount/token"

func TestProgramsRunAsTheirOwnAccounts(t *testing.T) {
	t.Parallel()
	self, err := os.Executable()
	Must(t, err)
	hostToken, _ := os.ReadFile(tokenPath)
	programs := map[string]*Program{}
	for _, ns := range []string{env.Namespace(t), env.Namespace(t)} {
		config, err := env.AccountConfig(t.Context(), ns, "default")
		Must(t, err)
		dir := t.TempDir()
		cmd, err := podCommand(dir, env.Proxy(t).Config(config), ns, []string{self, "play-pod"})
		Must(t, err)
		programs[ns], err = startProgram(cmd, dir)
		Must(t, err)
	}
	for ns, program := range programs {
		program.Wait(t)
		want := AccountUser(ns, "default") + " " + ns
		if InClusterUnavailable() == nil {
			want += " " + tokenPath
		}
		Must(t, equal(strings.TrimSpace(program.Log()), want))
	}
	t.Logf("InClusterUnavailable: %v", InClusterUnavailable())
	if after, _ := os.ReadFile(tokenPath); string(after) != string(hostToken) {
		t.Error("a token reached the host")
	}
}

func TestInstallGivesTheAccountItsRights(t *testing.T) {
	Must(t, env.Install(t.Context(), "manifests"))
	config, err := env.AccountConfig(t.Context(), SystemNamespace, ControllerName)
	Must(t, err)
	client := kubernetes.NewForConfigOrDie(config).CoreV1()
	ns, user := env.Namespace(t), AccountUser(SystemNamespace, ControllerName)

	start := time.Now()
	watcher, err := client.Pods(ns).Watch(t.Context(), metav1.ListOptions{ResourceVersion: "0"})
	Must(t, err)
	watcher.Stop()
	if err := client.Pods(ns).Delete(t.Context(), "web", metav1.DeleteOptions{}); err == nil {
		t.Error("the account deleted a pod")
	}
	Eventually(t, "the audit log has each request once", func() error {
		var got []string
		for _, r := range env.Requests(t, user).Since(start).In(ns) {
			got = append(got, fmt.Sprintf("%s %s/%s %d", r.Verb, r.Resource, r.Name, r.Code))
		}
		return equal(strings.Join(got, ", "), "watch pods/ 200, delete pods/web 403")
	})
	Must(t, equal(len(env.Requests(t, user).In(ns).Writes()), 1))
	Must(t, env.Requests(t, user).Since(time.Now()).In(ns).None())
}
