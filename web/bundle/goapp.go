package bundle

import (
	"os"
	"path/filepath"
	"slices"
)

const goApp = "github.com/maxence-charriere/go-app/v9"

// unusedFiles are go-app's own server and its router. They have no build tag,
// so they would bring net/http, TLS, text/template and regexp into the browser:
// a quarter of the download.
var unusedFiles = []string{"pkg/app/http.go", "pkg/app/resource.go", "pkg/app/static.go", "pkg/app/route.go"}

// standIn declares what the rest of go-app uses of unusedFiles. Mouche writes
// every address as it means it, so none needs resolving, and has one route.
const standIn = `package app

type Handler struct{}

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }

type onlyRoute struct{ root func() Composer }

var routes onlyRoute

func RouteFunc(_ string, root func() Composer) { routes.root = root }

func (r onlyRoute) createComponent(string) (Composer, bool) { return r.root(), true }
`

// trimGoApp makes the module in dir use a copy of go-app without its
// unusedFiles. An overlay would be simpler, but the go command refuses
// one inside the module cache.
func trimGoApp(dir string) error {
	// Listing a package, unlike listing its module, downloads it.
	original, err := runGo(dir, Tuning{}, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return err
	}
	files, err := readSource(os.DirFS(original), "go.mod", "pkg/app", "pkg/errors")
	if err != nil {
		return err
	}
	files = slices.DeleteFunc(files, func(f sourceFile) bool {
		return slices.Contains(unusedFiles, f.name)
	})
	files = append(files, sourceFile{"pkg/app/standin.go", []byte(standIn)})

	const copied = "go-app"
	if err := writeAll(filepath.Join(dir, copied), files); err != nil {
		return err
	}
	_, err = runGo(dir, Tuning{}, "mod", "edit", "-replace", goApp+"=./"+copied)
	return err
}
