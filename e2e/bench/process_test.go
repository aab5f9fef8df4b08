package bench

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/mouche/mouche/e2e/rig"
)

// What Linux says of a running program.

func procFile(b *testing.B, cmd *exec.Cmd, name string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", cmd.Process.Pid, name))
	rig.Check(b, err)
	return string(text)
}

// peakMemory is in megabytes.
func peakMemory(b *testing.B, cmd *exec.Cmd) float64 {
	var kibibytes float64
	_, err := fmt.Sscan(strings.Split(procFile(b, cmd, "status"), "VmHWM:")[1], &kibibytes)
	rig.Check(b, err)
	return kibibytes * 1024 / 1e6
}

func cpuTime(b *testing.B, cmd *exec.Cmd) time.Duration {
	const tick, userField = 10 * time.Millisecond, 13
	var user, system time.Duration
	_, err := fmt.Sscan(strings.Join(strings.Fields(procFile(b, cmd, "stat"))[userField:], " "), &user, &system)
	rig.Check(b, err)
	return (user + system) * tick
}
