package e2e

import (
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/e2e/rig"
)

const (
	module   = "github.com/mouche/mouche"
	mostWasm = 1_600_000 // bytes
)

// noGo is the environment of a machine without Go.
func noGo(t *testing.T) []string {
	return []string{"PATH=", "GOROOT=" + t.TempDir(), "HOME=" + t.TempDir(), "XDG_CACHE_HOME="}
}

func launch(t *testing.T, program string, env []string, args ...string) (root string, stop func()) {
	cmd := exec.Command(program, append(args, "-addr", "127.0.0.1:0")...)
	cmd.Env = env
	return rig.Start(t, cmd)
}

func TestRelease(t *testing.T) {
	t.Parallel()
	program := rig.Release(t)

	t.Run("serves alone", func(t *testing.T) {
		root, stop := launch(t, program, noGo(t))
		tab := rig.NewProfile(t).NewTab().Open(root)
		size := rig.Read[int](tab, `performance.getEntriesByType("resource").find(r => r.name.endsWith(".wasm")).encodedBodySize`)
		if t.Logf("the WebAssembly takes %d bytes", size); size == 0 || size > mostWasm {
			t.Errorf("the limit is %d", mostWasm)
		}
		goOffline(tab, root, stop)
	})

	t.Run("exports a site for any folder", func(t *testing.T) {
		dir := t.TempDir()
		rig.Run(t, dir, noGo(t), program, "export", "jeux/mouche")
		files, err := os.ReadDir(filepath.Join(dir, "jeux", "mouche"))
		rig.Check(t, err)
		for _, file := range files {
			if info, err := file.Info(); err != nil || info.Size() > 3*mostWasm/2 {
				t.Errorf("%s is too large for a host that does not compress (%v)", file.Name(), err)
			}
		}
		useStaticSite(t, http.FileServer(http.Dir(dir)), "jeux/mouche/")
	})

	t.Run("names a busy port", func(t *testing.T) {
		held, err := net.Listen("tcp", "127.0.0.1:0")
		rig.Check(t, err)
		defer held.Close()
		port := strconv.Itoa(held.Addr().(*net.TCPAddr).Port)
		cmd := exec.Command(program)
		cmd.Env = []string{"PORT=" + port}
		if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), port+" is already in use") {
			t.Errorf("got %q, %v", out, err)
		}
	})

	t.Run("runs the commands of the docs", func(t *testing.T) { runDocs(t, program) })
}

func TestGoInstallFromGit(t *testing.T) {
	t.Parallel()
	repository, bin, root := t.TempDir(), t.TempDir(), rig.Root(t)
	git := []string{"GIT_DIR=" + repository, "GIT_WORK_TREE=" + root}
	rig.Run(t, root, git, "git", "init")
	rig.Run(t, root, git, "git", "add", ".")
	rig.Run(t, root, git, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false", "commit", "-m", "test")
	rig.Run(t, root, git, "git", "tag", "v1.2.3")

	// An empty module cache, filled from the real one, keeps the made-up version out of it.
	rig.Run(t, root, nil, "go", "mod", "download")
	env := []string{
		"GOBIN=" + bin, "GOMODCACHE=" + t.TempDir(), "GOFLAGS=-modcacherw -trimpath", "GOPRIVATE=" + module, "GOSUMDB=off",
		"GOPROXY=file://" + rig.Run(t, root, nil, "go", "env", "GOMODCACHE") + "/cache/download",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + repository + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module, "GIT_ALLOW_PROTOCOL=file",
	}
	rig.Run(t, bin, env, "go", "install", module+"@v1.2.3")
	program := filepath.Join(bin, "mouche")
	equal(t, "version", rig.Run(t, bin, nil, program, "-version"), "mouche v1.2.3")

	env = append(env, "GOCACHE="+rig.Run(t, root, nil, "go", "env", "GOCACHE"), "XDG_CACHE_HOME="+t.TempDir())
	env = append(env, "GOFLAGS=-race -mod=vendor") // which are not meant for the browser's half
	address, stop := launch(t, program, append(os.Environ(), env...))
	goOffline(rig.NewProfile(t).NewTab(), address, stop)
}

func TestBehindAProxy(t *testing.T) {
	for name, prefix := range map[string]string{"that strips the sub-path": "/jdr", "that keeps it": ""} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			front := http.NewServeMux()
			root, stop := rig.Serve(t, front)
			root += "jdr/"
			back, _ := rig.Serve(t, rig.Site(t, os.DirFS(".."), root))
			target, err := url.Parse(back)
			rig.Check(t, err)
			front.Handle("/jdr/", http.StripPrefix(prefix, httputil.NewSingleHostReverseProxy(target)))

			tab := rig.NewProfile(t).NewTab().Visit(root + example)
			picture, err := http.Get(rig.Read[string](tab, `document.querySelector("[property='og:image']").content`))
			rig.Check(t, err)
			defer picture.Body.Close()
			data, err := io.ReadAll(picture.Body)
			rig.Check(t, err)
			equal(t, "preview", http.DetectContentType(data), "image/png")
			goOffline(tab, root, stop)
		})
	}
}
