package infer

import (
	"strconv"
	"strings"
)

// These read unstructured data. A value of another shape reads as absent.

func mapOf(value any) map[string]any {
	fields, _ := value.(map[string]any)
	return fields
}

func textOf(value any) string {
	text, _ := value.(string)
	return strings.TrimSpace(text)
}

// firstText returns the first of keys that holds some text.
func firstText(fields map[string]any, keys ...string) string {
	for _, key := range keys {
		if text := textOf(fields[key]); text != "" {
			return text
		}
	}
	return ""
}

func number(value any) (int64, bool) {
	switch value := value.(type) {
	case int64:
		return value, true
	case int:
		return int64(value), true
	case float64:
		return int64(value), true
	case string:
		n, err := strconv.ParseInt(value, 10, 64)
		return n, err == nil
	}
	return 0, false
}

// truth reads a boolean, or "true" or "false" in any case.
func truth(value any) (is, ok bool) {
	if is, ok := value.(bool); ok {
		return is, true
	}
	text := strings.ToLower(textOf(value))
	return text == "true", text == "true" || text == "false"
}

func isEmpty(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		return len(value) == 0
	case []any:
		return len(value) == 0
	}
	return value == nil || value == ""
}
