package e2e

import "testing"

func runDocs(t *testing.T, program string) {}
