package wait_test

import (
	"context"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/kubernetes/fake"
	"k8s.io/client-go/kubernetes/scheme"
	metadatafake "k8s.io/client-go/metadata/fake"

	"github.com/kube-vitals/vitals/pkg/wait"
)

func Example() {
	// A program calls wait.New(config). These fakes stand in for a cluster that has a database and no API yet.
	cluster := fake.NewClientset(&appsv1.StatefulSet{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "db"},
		Status:     appsv1.StatefulSetStatus{Replicas: 1, ReadyReplicas: 1, AvailableReplicas: 1, UpdatedReplicas: 1},
	})
	waiter := wait.NewForClients(cluster, dynamicfake.NewSimpleDynamicClient(scheme.Scheme), metadatafake.NewSimpleMetadataClient(scheme.Scheme))

	database := wait.Condition{Name: "DatabaseReady", Checks: []wait.Check{
		wait.Healthy(wait.Object{APIVersion: "apps/v1", Kind: "StatefulSet", Namespace: "shop", Name: "db"}),
		wait.Func("the schema is migrated", func(context.Context) (bool, error) { return true, nil }),
	}}
	api := wait.Condition{Name: "APIReady", Checks: []wait.Check{
		wait.Healthy(wait.Object{Namespace: "shop", Labels: map[string]string{"app": "api"}}),
	}}
	err := waiter.Until(context.Background(), wait.Backoff{Steps: 3, Duration: time.Millisecond}, database, api)

	fmt.Println(err)
	if unmet, ok := errors.AsType[*wait.Error](err); ok {
		fmt.Println(unmet.Condition, unmet.Reason)
	}
	// Output:
	// condition "APIReady" does not hold (out of tries): NotFound: no workload matches app=api
	// APIReady NotFound
}
