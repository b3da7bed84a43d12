package wait

import (
	"errors"
	"fmt"
)

var (
	// ErrOutOfTries means that the backoff's last try did not succeed.
	ErrOutOfTries = errors.New("out of tries")
	// ErrFailed means that an object has failed in a way that will not heal, as a Job does.
	ErrFailed = errors.New("failed for good")
)

// The reasons that are no object's.
const (
	reasonNotChecked = "NotChecked"
	reasonFuncFalse  = "FuncFalse"
	reasonFuncError  = "FuncError"
)

// Error says which condition did not hold, and why.
type Error struct {
	// Condition is the condition's name.
	Condition string
	// Reason is the cause in one CamelCase word, such as OOMKilled or NotFound. It is valid in a metav1.Condition.
	Reason string
	// Message is the cause on one printable line.
	Message string
	// Err is why the wait ended: [ErrOutOfTries], [ErrFailed], the context's error or a [Func]'s.
	Err error
}

func (e *Error) Error() string {
	return fmt.Sprintf("condition %q does not hold (%v): %s", e.Condition, e.Err, e.Message)
}

func (e *Error) Unwrap() error { return e.Err }
