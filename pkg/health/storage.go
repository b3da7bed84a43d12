package health

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"github.com/kube-vitals/vitals/internal/text"
)

// pendingClaim is a PersistentVolumeClaim that is not bound yet.
type pendingClaim struct {
	class string
	// wanted means that it names a volume, or that a pod was scheduled for it.
	wanted bool
}

func readClaim(c *corev1.PersistentVolumeClaim) facts {
	switch c.Status.Phase {
	case corev1.ClaimLost:
		return &fixed{unhealthy("ClaimLost", fmt.Sprintf("its volume %q no longer exists", c.Spec.VolumeName))}
	case corev1.ClaimBound:
		for _, condition := range c.Status.Conditions {
			switch condition.Type {
			case corev1.PersistentVolumeClaimControllerResizeError, corev1.PersistentVolumeClaimNodeResizeError:
				if condition.Status == corev1.ConditionTrue {
					return &fixed{unhealthy(string(condition.Type), scrub(condition.Message))}
				}
			}
		}
		return &fixed{healthy("Bound", "")}
	}
	return &pendingClaim{
		class:  ptr.Deref(c.Spec.StorageClassName, ""),
		wanted: c.Spec.VolumeName != "" || c.Annotations["volume.kubernetes.io/selected-node"] != "",
	}
}

func (c *pendingClaim) judge(e *evaluation, o *Object) Verdict {
	var notBefore time.Time
	if c.class != "" {
		class, known := e.relatives.StorageClass(c.class)
		if class == nil && known {
			return unhealthy("StorageClassNotFound", fmt.Sprintf("the StorageClass %q does not exist", c.class))
		}
		if class != nil {
			if facts, ok := class.facts.(*storageClass); ok && facts.bindsOnUse && !c.wanted {
				return healthy("WaitForFirstConsumer", "binds when a pod uses it")
			}
			notBefore = class.CreationTimestamp.Time
		}
	}
	if w := e.warning(o, notBefore, claimWarnings); w != nil {
		return unhealthy(w.reason, w.message)
	}
	return progressing("Pending", "waiting for a volume")
}

type storageClass struct{ bindsOnUse bool }

func readStorageClass(c *storagev1.StorageClass) facts {
	return &storageClass{bindsOnUse: ptr.Deref(c.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer}
}

func (*storageClass) judge(*evaluation, *Object) Verdict { return exists.verdict }

func readVolume(v *corev1.PersistentVolume) facts {
	switch phase := v.Status.Phase; {
	case phase == corev1.VolumeBound || phase == corev1.VolumeAvailable:
		return &fixed{healthy(string(phase), "")}
	case phase == corev1.VolumeFailed:
		return &fixed{unhealthy("VolumeFailed", text.Join(": ", "it could not be reclaimed", v.Status.Message))}
	case phase == corev1.VolumeReleased && v.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimRetain:
		return &fixed{suspended("Released", "its claim is gone, and its data is retained")}
	case phase == corev1.VolumeReleased:
		return &fixed{progressing("Released", "its claim is gone, and it is being reclaimed")}
	}
	return &fixed{progressing("Pending", "not available yet")}
}
